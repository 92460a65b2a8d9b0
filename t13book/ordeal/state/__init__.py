"""What is on the table in an Ordeal, what its tasks can do, and the record of it."""
