"""What is on the table in a fight, and the machine that changes it."""
