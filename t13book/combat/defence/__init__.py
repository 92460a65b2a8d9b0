"""Dodges, Parries, Blocks, Soaks and the defences of the mind."""
