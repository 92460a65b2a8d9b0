"""The screens for someone who plays alone."""
