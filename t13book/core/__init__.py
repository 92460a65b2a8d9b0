"""What any game needs: errors, steps, chance, undo history and the machine protocol."""
