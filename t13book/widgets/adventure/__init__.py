"""The Party panel's views for running an adventure, and for ending an evening."""
