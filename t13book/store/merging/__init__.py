"""Telling two states of a character apart, and bringing them together."""
