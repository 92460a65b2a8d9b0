"""T13's numbers and tables: Boons, cards, dice, Facets, Sway, Stakes, Tests, Wounds and Stress."""
