"""Spending Success Levels, assigning Failure Levels, and making Criticals and Fumbles."""
