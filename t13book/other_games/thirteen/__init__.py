"""Thirteen, a two-player card game of Souls and Madness. Its panel is in `panel`."""

from t13book.other_games.thirteen.cards import Card, CardType
from t13book.other_games.thirteen.checker import DeckCheck, check_deck
from t13book.other_games.thirteen.computer import computer_move
from t13book.other_games.thirteen.decks import Deck, load_deck, our_decks, read_deck
from t13book.other_games.thirteen.game import Game
from t13book.other_games.thirteen.view import View

__all__ = [
    "Card",
    "CardType",
    "Deck",
    "DeckCheck",
    "Game",
    "View",
    "check_deck",
    "computer_move",
    "load_deck",
    "our_decks",
    "read_deck",
]
