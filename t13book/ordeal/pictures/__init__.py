"""An Ordeal's table and map, laid out for drawing."""
