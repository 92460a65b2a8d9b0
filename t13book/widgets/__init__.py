"""The panels. Each shows itself as a cell's last line."""
