"""Character files, the roster folder, and keeping what people saved."""
