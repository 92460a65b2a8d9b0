"""Teaching T13: the glossary, the lessons and their exercises."""
