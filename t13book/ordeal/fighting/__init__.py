"""Attacks and movement in an Action Space."""
