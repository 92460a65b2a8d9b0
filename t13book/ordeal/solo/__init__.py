"""Playing alone: the first duel, plain choices, what has just happened, and the review."""
