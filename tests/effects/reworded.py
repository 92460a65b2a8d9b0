"""Print the pinned cases that change when every sentence is reworded. It spoils its process."""

from t13book.character.uses.uses import Claim
from t13book.combat.state.fight_hooks import Boost
from t13book.core.hooks import EFFECTS
from t13book.core.steps import Step
from t13book.rules.testing import Modifier
from tests.pinned.cases import CASES, differences

CASES_OF_EACH = {"figures": 50, "test": 150, "attack": 100, "ordeal": 25}


def reword(kind, *fields):
    made = kind.__init__

    def init(self, *args, **more):
        made(self, *args, **more)
        for field in fields:
            if getattr(self, field):
                object.__setattr__(self, field, "other words")

    kind.__init__ = init


if __name__ == "__main__":
    for effect in EFFECTS.values():
        effect.text, effect.further = "Other words.", ("more words",) * len(effect.further)
    reword(Step, "text")
    reword(Modifier, "name")
    reword(Claim, "when", "does")
    reword(Boost, "does")
    for kind, count in CASES_OF_EACH.items():
        CASES[kind] = CASES[kind][0], count
        print(kind, *differences(kind), sep="\n")
