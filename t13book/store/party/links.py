"""The secrets of the players' links, and of the Referee's seat at the party's table.

They are seats like an Ordeal's, in a folder of their own that no download includes. Seats are
imported only once there are some, as they bring all the rules of Ordeals with them.
"""

from collections.abc import Iterable
from pathlib import Path
from secrets import compare_digest

from t13book.core.decisions import REFEREE
from t13book.store.disk import PRIVATE, explained

# No key has a slash in it, so no character is taken for the Referee.
_PLAYER = "player/"


class Links:
    def __init__(self, roster: Path) -> None:
        self._folder = roster / PRIVATE / "party"

    def _secrets(self) -> dict[str, str]:
        with explained("read the party's links"):
            if not self._folder.is_dir():
                return {}
        from t13book.store.ordeals import seats

        return seats.tokens(self._folder)

    def referees(self) -> str:
        """Return the Referee's secret, or a blank while there is none."""
        return self._secrets().get(REFEREE, "")

    def players(self) -> dict[str, str]:
        """Return each player's secret, by their character's key."""
        held = self._secrets().items()
        return {name.removeprefix(_PLAYER): secret for name, secret in held if name != REFEREE}

    def hand_out(self, keys: Iterable[str] = (), renew: str = "") -> None:
        """Make sure that the Referee and these players have secrets. `renew` gets a new one."""
        from t13book.store.ordeals import seats

        seats.hand_out(self._folder, [_PLAYER + key for key in keys], _PLAYER + renew)

    def whose(self, secret: str) -> str:
        """Return the key of the player whose secret this is, or a blank."""
        given = secret.encode(errors="replace")
        for key, held in self.players().items():
            if compare_digest(held.encode(errors="replace"), given):
                return key
        return ""
