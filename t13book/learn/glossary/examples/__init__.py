"""The glossary's live examples. Each takes the house rules and text inputs, and returns steps."""
