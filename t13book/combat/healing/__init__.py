"""Treating Wounds, and what time does to them."""
