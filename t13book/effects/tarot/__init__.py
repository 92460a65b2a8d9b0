"""The Wyrd Tarot: what each card means, and what it does."""

from t13book.combat.tarot.readings import play
from t13book.effects.tarot import at_once, bonds, courts, waiting
from t13book.effects.tarot.meanings import Meaning, meaning
from t13book.effects.tarot.sides import credit_entries

credit_entries()

__all__ = ["Meaning", "at_once", "bonds", "courts", "meaning", "play", "waiting"]
