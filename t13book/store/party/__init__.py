"""What a table shares between Ordeals: who the players are, their links, and the roll log."""
