"""Playing games in another process.

A worker is a plain child that answers on a pipe, and ends when the pipe closes. A pool from
multiprocessing would run the caller's script again wherever it spawns, and one from loky leaves
tracker processes running for as long as the kernel does.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import IO, Any

from t13book.core.hooks import EFFECTS
from t13book.ordeal.simulate.fates import Played
from t13book.ordeal.simulate.simulation import Simulation


def usable_cores() -> int:
    """Count the cores that this process may use, which in a container is not all that it sees."""
    try:
        import loky
    except ImportError:
        return 1
    return int(loky.cpu_count())


class Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )

    def plays_alike(self) -> bool:
        """Wait for it to start. It lacks any effect that was added in this process."""
        return bool(self._ask(None) == set(EFFECTS))

    def play(self, packed: bytes, places: Sequence[int]) -> list[Played]:
        """Play some games of a pickled Simulation."""
        return list(self._ask((packed, places)))

    def _ask(self, request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        _send(request, self._process.stdin)
        return pickle.load(self._process.stdout)

    def end(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.end()
        with suppress(OSError), self._process:
            pass


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


# Sheets keep the figures that they have worked out, so a set-up is worth keeping.
@lru_cache(maxsize=32)
def _unpacked(packed: bytes) -> Simulation:
    simulation: Simulation = pickle.loads(packed)
    return simulation


def serve() -> None:
    """Be a worker, until the end of the input raises an error."""
    while True:
        request = pickle.load(sys.stdin.buffer)
        if request is None:
            _send(set(EFFECTS), sys.stdout.buffer)
        else:
            simulation, places = _unpacked(request[0]), request[1]
            _send([Played.of(simulation.deal(n).play()) for n in places], sys.stdout.buffer)
