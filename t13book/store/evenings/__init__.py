"""Playing what has been prepared: how far each adventure has got, and how each evening ended."""
