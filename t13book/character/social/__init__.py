"""Impressions, and the Social Actions that move them."""

from t13book.character.social.actions import act
from t13book.character.social.bonds import grow_closer
from t13book.character.social.grids import grid
from t13book.character.social.impressions import end_scene, forget, hold, impression, zeroth
from t13book.rules.social import level, social_action, social_actions

__all__ = [
    "act",
    "end_scene",
    "forget",
    "grid",
    "grow_closer",
    "hold",
    "impression",
    "level",
    "social_action",
    "social_actions",
    "zeroth",
]
