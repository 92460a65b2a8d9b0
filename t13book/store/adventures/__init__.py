"""What a Referee prepares: set-ups, and adventures that string them together as scenes."""
