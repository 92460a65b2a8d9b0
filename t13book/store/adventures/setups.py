"""The set-ups that have been begun with a roster, and not yet started."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.store.adventures.plans import Plan
from t13book.store.adventures.records import Record
from t13book.store.disk import PRIVATE

_KEY = re.compile("[0-9a-f]{8}")


class Setups:
    def __init__(self, roster: Path) -> None:
        self._roster = roster
        self._records: dict[str, Record[Plan]] = {}

    @staticmethod
    def new_key() -> str:
        return secrets.token_hex(4)

    def record(self, key: str) -> Record[Plan]:
        """A key comes from an address, so it can be anything."""
        if not _KEY.fullmatch(key):
            raise T13Error(f"There is no set-up called {quoted(key)} here.")
        return self._records.setdefault(key, Record(self._roster, f"setups/{key}.json", Plan))

    def listing(self) -> dict[str, Plan | str]:
        """Return each plan by key, or why it cannot be read, the last one changed first."""
        changed = {}
        for path in (self._roster / PRIVATE / "setups").glob("*.json"):
            with suppress(OSError):
                if _KEY.fullmatch(path.stem):
                    changed[path.stem] = path.stat().st_mtime_ns
        found: dict[str, Plan | str] = {}
        for key in sorted(changed, key=lambda key: -changed[key]):
            try:
                found[key] = self.record(key).read()
            except T13Error as error:
                found[key] = str(error)
        return found
