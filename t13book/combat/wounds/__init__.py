"""Wounds on a sheet, and what they take from it. Nothing here needs a table."""
