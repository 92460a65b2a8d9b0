"""Filling Pools outside an Ordeal."""

from dataclasses import replace
from typing import Any

from t13book.combat.state.play import Play, task


@task
def deal(run: Play[Any], *names: str) -> None:
    """Deal to anyone whose Pool is empty, as there is no Ordeal to have filled it."""
    for name in dict.fromkeys(names):
        if not run.who(name).pool and name not in run.board.dealt:
            limit = min(run.who(name).sheet.pool_limit, 26)
            run.draw_to_pool(name, limit, "to fill their Pool", "Pool")
    run.board = replace(run.board, dealt=tuple(dict.fromkeys((*run.board.dealt, *names))))
