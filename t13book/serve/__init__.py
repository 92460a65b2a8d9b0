"""Launching Voila and JupyterLab."""
