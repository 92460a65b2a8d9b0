"""How a server is to run."""

from dataclasses import dataclass
from pathlib import Path

# About 100 MB each, so the default suits a host with 2 GB to spare.
MOST_KERNELS = 20
IDLE_MINUTES = {"share": 120, "demo": 30}


@dataclass(frozen=True)
class Options:
    """What the command line chose.

    Attributes:
        characters: The roster. None gives each visitor a private copy of the samples.
        address: Where other people reach the server, if that is not simply where it listens.
        share: Whether visitors need a token.
        most_kernels: The most pages that may be open at once.
        idle_seconds: How long an open page may go unused, if there is a limit.
    """

    characters: Path | None
    ip: str = "127.0.0.1"
    port: int = 8866
    address: str | None = None
    open_browser: bool = True
    share: bool = False
    preheat: bool = True
    most_kernels: int = MOST_KERNELS
    idle_seconds: float | None = None

    @property
    def demo(self) -> bool:
        return self.characters is None

    @property
    def private(self) -> bool:
        return not self.share and not self.demo

    @property
    def shares_roster(self) -> bool:
        """Whether visitors use a roster that is not their own."""
        return self.share and not self.demo

    @property
    def preheats(self) -> bool:
        """A server for other people starts a kernel only once it knows who is asking."""
        return self.preheat and self.private

    @property
    def orphan_seconds(self) -> float:
        """How long a kernel outlives its connection. A phone at the table drops one as it locks."""
        return min(600 if self.share else 120, self.idle_seconds or 600)
