"""What characters' Personas, Hitches, Annexes and hexagrams do at the table."""
