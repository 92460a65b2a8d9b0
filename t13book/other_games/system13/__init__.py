"""System 13: intensities, the fate deck and card play. Its panel is in `panel`."""

from t13book.other_games.system13.action import Action, Attempt, Outcome, act
from t13book.other_games.system13.cards import FateCard, Polarity, Suit
from t13book.other_games.system13.choices import Choice, choices
from t13book.other_games.system13.deck import FateDeck, load_deck, read_deck, standard_deck
from t13book.other_games.system13.heroes import Ability, Hero
from t13book.other_games.system13.intensities import DIFFICULTIES, ability_code, intensity_class
from t13book.other_games.system13.materials import material_strength
from t13book.other_games.system13.table import Table

__all__ = [
    "DIFFICULTIES",
    "Ability",
    "Action",
    "Attempt",
    "Choice",
    "FateCard",
    "FateDeck",
    "Hero",
    "Outcome",
    "Polarity",
    "Suit",
    "Table",
    "ability_code",
    "act",
    "choices",
    "intensity_class",
    "load_deck",
    "material_strength",
    "read_deck",
    "standard_deck",
]
