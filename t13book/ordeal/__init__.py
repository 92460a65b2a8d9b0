"""Ordeals: Rounds, Tricks, Stages, Action Spaces and the computer opponent."""

from t13book.ordeal import computer, orders, referee
from t13book.ordeal.drawing import draw_stages, random_ordeal
from t13book.ordeal.entrants import Entrant
from t13book.ordeal.game import Ordeal
from t13book.ordeal.maps import NodeMap, empathic_map
from t13book.ordeal.ready import ready_ordeal
from t13book.ordeal.setup import Setup
from t13book.ordeal.simulate import simulate_fight
from t13book.ordeal.stages import Obstacle, Stage

__all__ = [
    "Entrant",
    "NodeMap",
    "Obstacle",
    "Ordeal",
    "Setup",
    "Stage",
    "computer",
    "draw_stages",
    "empathic_map",
    "orders",
    "random_ordeal",
    "ready_ordeal",
    "referee",
    "simulate_fight",
]
