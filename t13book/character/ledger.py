"""A character's stores of Chi, Yin, Yang and Twists, and the dated record of changes to them."""

import datetime

from t13book.character.change import Change
from t13book.character.condition import LedgerLine
from t13book.character.hexagrams import INCREASE
from t13book.character.sheet import Sheet
from t13book.character.stress import shocked, why_not_pay
from t13book.core.errors import T13Error
from t13book.core.names import Term, whole
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import listed, number, signed

# A file's lists stop at 1,000 entries, so the oldest lines are summed into one well before that.
_LONGEST, _KEPT = 900, 800
_MOST = 10**18
BROUGHT_FORWARD = "Brought forward"


class Store(Term):
    CHI = "Chi"
    YIN = "Yin"
    YANG = "Yang"
    TWISTS = "Twists"

    def counted(self, amount: int) -> str:
        return f"{number(amount)} {self.removesuffix('s') if amount == 1 else self}"

    def held(self, sheet: Sheet) -> int:
        return int(getattr(sheet.character, self.lower()))

    def limit(self, sheet: Sheet) -> Figure:
        limit: Figure = getattr(sheet, f"max_{self.lower()}")
        return limit

    def holding(self, sheet: Sheet, amount: int) -> Sheet:
        return sheet.showing(sheet.character.but(**{self.lower(): min(amount, _MOST)}))


def entered(sheet: Sheet, what: str, chi: int = 0) -> Sheet:
    """Add a line, dated today, to the ledger. The Chi held is not changed."""
    lines = sheet.character.ledger
    if len(lines) >= _LONGEST:
        old, lines = lines[:-_KEPT], lines[-_KEPT:]
        total = max(min(sum(line.chi for line in old), _MOST), -_MOST)
        lines = (LedgerLine.of(date=old[-1].date, what=BROUGHT_FORWARD, chi=total), *lines)
    line = LedgerLine.of(date=datetime.date.today().isoformat(), what=what, chi=int(chi))
    return sheet.showing(sheet.character.but(ledger=(*lines, line)))


def receive(sheet: Sheet, amount: int | str, what: str, store: str = Store.CHI) -> Change:
    """Gain Chi, Yin, Yang or Twists, up to the most that can be held."""
    kind, amount = Store.parse(store), whole(amount, "The amount", 0, _MOST)
    held, limit = kind.held(sheet), kind.limit(sheet)
    kept = min(amount, max(limit - held, 0))
    text = f"{sheet.name} gains {kind.counted(kept)}, and holds {number(held + kept)}."
    if kept < amount:
        text += f" The other {number(amount - kept)} is lost: the limit is {number(limit)}."
    return Change(_moved(sheet, kind, kept, what), (Step(text, _RULES[kind]),))


def spend(sheet: Sheet, amount: int | str, what: str, store: str = Store.CHI) -> Change:
    """Pay from a store, which must hold enough."""
    kind, amount = Store.parse(store), whole(amount, "The amount", 0, _MOST)
    held = kind.held(sheet)
    if amount and (reason := why_not_pay(sheet, amount if kind is Store.CHI else 0)):
        raise T13Error(reason)
    if amount > held:
        raise T13Error(f"That takes {kind.counted(amount)}, and {sheet.name} has {number(held)}.")
    text = f"{sheet.name} pays {kind.counted(amount)}, and holds {number(held - amount)}."
    return Change(_moved(sheet, kind, -amount, what), (Step(text, _RULES[kind]),))


def spend_tao(sheet: Sheet, owed: int, what: str, *stores: Store) -> tuple[Change, int]:
    """Pay what can be paid from Yin and Yang, or just `stores`, then from Chi at two Tao each.

    The Tao that is still owed comes second. Someone in Shock pays nothing, and is not refused.
    """
    if shocked(sheet):
        return Change(sheet, (Step(f"{sheet.name} is in Shock, and cannot pay.", "Shock"),)), owed
    parts, chi = [], 0
    for store in (*(stores or (Store.YIN, Store.YANG)), Store.CHI):
        worth = 2 if store is Store.CHI else 1
        if taken := min(store.held(sheet), -(-owed // worth)):
            sheet = store.holding(sheet, store.held(sheet) - taken)
            owed, chi = max(owed - taken * worth, 0), taken * (store is Store.CHI)
            parts.append(f"{number(taken)} {store}")
    if not parts:
        return Change(sheet, ()), owed
    step = Step(f"{sheet.name} pays {listed(parts)}.", "Sway")
    return Change(entered(sheet, f"{what}: {listed(parts)}", -chi), (step,)), owed


def earned(sheet: Sheet, chi: Figure) -> Figure:
    """Return the Chi that a Gain or a reward comes to for this character."""
    if not sheet.unchanging_is(INCREASE):
        return chi
    text = f"The Unchanging Edge of Increase doubles it to {number(2 * chi)}."
    return figure(2 * chi, text, "I-Ching", *chi.steps)


def adjust(sheet: Sheet, to: int | str, store: str = Store.CHI) -> Change:
    """Set a store by hand, as the Referee may."""
    kind = Store.parse(store)
    held = kind.held(sheet)
    amount = whole(to, kind.value, 0, max(int(kind.limit(sheet)), held))
    after = sheet if amount == held else _moved(sheet, kind, amount - held, "Set by hand")
    return Change(after, (Step(f"{sheet.name} holds {kind.counted(amount)}.", _RULES[kind]),))


_RULES = {Store.CHI: "Chi", Store.YIN: "Sway", Store.YANG: "Sway", Store.TWISTS: "Twists"}


def _moved(sheet: Sheet, store: Store, by: int, what: str) -> Sheet:
    after = store.holding(sheet, store.held(sheet) + by)
    if store is Store.CHI:
        return entered(after, what, by)
    return entered(after, f"{what} ({signed(by)} {store})")
