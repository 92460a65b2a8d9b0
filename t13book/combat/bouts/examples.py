"""Ready attacks to step through."""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import Any

from t13book.combat.bouts.replay import Replay, read_move
from t13book.combat.bouts.setups import Setup
from t13book.core.documents import read_document
from t13book.core.errors import T13Error
from t13book.core.models import Flag, Model


class Example(Model):
    title: str
    setup: Setup = Setup()
    defender: dict[str, Any] = {}  # noqa: RUF012
    rules: dict[str, Any] = {}  # noqa: RUF012
    moves: dict[str, list[str]] = {}  # noqa: RUF012
    ending: Flag = False

    def play(self, replay: Replay) -> None:
        """Add the example's moves, as far as the characters on the table allow them."""
        script = defaultdict(list, {topic: list(texts) for topic, texts in self.moves.items()})
        while asked := replay.beats[-1].state.decision:
            try:
                texts = script[asked.topic]
                replay.extend(read_move(asked, texts.pop(0)) if texts else asked.default)
            except T13Error:
                return


@cache
def examples() -> dict[str, Example]:
    raw = (files(__package__) / "examples.yaml").read_bytes()
    return {row["title"]: Example.of(row) for row in read_document(raw, "examples.yaml").data}
