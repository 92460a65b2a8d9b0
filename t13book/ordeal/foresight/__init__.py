"""Looking ahead in a Duel or a Fight: the win chance, the coach and the stronger computer."""

from t13book.ordeal.foresight.chances import can_foresee, win_chance
from t13book.ordeal.foresight.weighing import Weighed, best, choose, thinks, weigh

__all__ = ["Weighed", "best", "can_foresee", "choose", "thinks", "weigh", "win_chance"]
