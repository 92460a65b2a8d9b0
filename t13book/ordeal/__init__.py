"""Ordeals: Rounds, Tricks, Stages, Action Spaces and the computer opponent."""
