"""A player whose choices do not depend on the order of options, nor on how effects are keyed."""

import random
import re
from collections import Counter

from t13book.core.decisions import Move

# These offer effects, which are known here by the names that players see.
BY_NAME = ("boost", "claim", "guard claim")
LIKED = {"claim": 6, "full": 4, "attack": 3, "stage": 3, "pass": 3, "power": 3, "yield": 0}


class Player:
    """Each choice is seeded by its topic, so a new question leaves the other answers alone."""

    def __init__(self, seed, figures):
        self.seed, self.figures, self.asked = seed, figures, Counter()

    def __call__(self, state):
        asked = state.decision
        self.asked[asked.topic] += 1
        turn = f"{self.seed} {asked.topic} {self.asked[asked.topic]}"
        pick = random.Random(turn)
        if asked.kind == "option":
            return self._option(state, turn)
        if asked.kind == "number":
            return Move(number=pick.randint(asked.least, asked.most))
        if asked.kind != "cards" or asked.topic == "wild":
            return asked.default
        count = pick.choice([asked.most, pick.randint(asked.least, asked.most)])
        return Move(cards=tuple(pick.sample(sorted(asked.cards, key=str), count)))

    def _option(self, state, turn):
        asked = state.decision

        def appeal(option):
            name = re.split(r": | \(", option.label)[0] if asked.topic in BY_NAME else option.key
            return random.Random(f"{turn} {name}").random() * LIKED.get(name.partition(":")[0], 1)

        best = max(map(appeal, asked.legal))
        moves = [Move(option=option.key) for option in asked.legal if appeal(option) == best]
        if len(moves) == 1:
            return moves[0]
        # The uses of one effect are told apart by what they lead to.
        moves.sort(key=lambda move: self._ending(state, move))
        return random.Random(turn).choice(moves)

    def _ending(self, state, move):
        state, _ = state.apply(move)
        for _ in range(20):
            if state.decision is None or state.decision.topic == "moment":
                break
            declined = [option for option in state.decision.legal if option.key in ("", "none")]
            state, _ = state.apply(Move(declined[0].key) if declined else state.decision.default)
        return self.figures(state.board)
