"""The Edges and Glows that only Descendants have."""

from t13book.effects.descendant_edges import fighting, figures, story

__all__ = ["fighting", "figures", "story"]
