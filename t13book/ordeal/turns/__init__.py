"""Rounds, Phases and Moments."""
