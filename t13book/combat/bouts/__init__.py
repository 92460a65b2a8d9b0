"""One attack played outside an Ordeal: setting it up, stepping through it and sharing it."""
