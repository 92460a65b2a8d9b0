"""Two separate games that are often confused with T13. They share no rules with it."""
