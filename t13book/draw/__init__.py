"""Escaped HTML, SVG and the one stylesheet, over plain data."""
