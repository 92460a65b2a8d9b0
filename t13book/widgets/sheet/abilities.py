"""What Cores and Unchanging Edges let the shown character do. Each of these is saved at once."""

from markupsafe import Markup

from t13book.character import cores, enhancing, hitches, limited, unchanging
from t13book.core.errors import T13Error
from t13book.widgets.book import Receipt
from t13book.widgets.kit import action
from t13book.widgets.sheet.playing import Playing
from t13book.widgets.sheet.stand import Stand


class Abilities(Playing):
    def __init__(self, stand: Stand) -> None:
        super().__init__(stand)
        self._shared: tuple[str, Receipt] | None = None

    def shared(self) -> str:
        """Say what the shown character last did to others, while it can be taken back.

        It is kept here because one character's Undo does not reach the others.
        """
        key, receipt = self._shared or ("", None)
        return receipt.what if receipt and key == self.stand.key and not receipt.taken_back else ""

    @action
    def unshare(self) -> None:
        if self._shared:
            self.stand.book.take_back(self._shared[1])

    @action
    def enhance(self, annex: str, currency: str) -> Markup:
        return self._once(
            lambda: enhancing.enhance(self.stand.sheet, annex, currency), f"enhancing {annex}"
        )

    @action
    def empower(self, annex: str, in_full: bool = False) -> Markup:
        return self._once(
            lambda: enhancing.empower(self.stand.sheet, annex, in_full), f"empowering {annex}"
        )

    @action
    def intensify(self, hitch: str, opponent: str) -> Markup:
        """`opponent` is a roster key, a slash and the name of one of their Annexes."""
        key, _, annex = opponent.partition("/")
        book, sheet = self.stand.book, self.stand.sheet
        other = book.sheet(key)
        change = hitches.intensify(sheet, hitch, other, annex, book.sheets().values())
        receipt = book.record(f"the loan to {other.name}", {key: (other, change.sheet)})
        self._shared = self.stand.key, receipt
        return self._outcome(change.steps)

    @action
    def fade(self, annex: str) -> None:
        self.stand.record(enhancing.fade(self.stand.sheet, annex), f"ending the loan to {annex}")

    @action
    def pretend(self, persona: str, store: str) -> Markup:
        return self._once(
            lambda: cores.pretend(self.stand.sheet, persona, store), "the change of Persona"
        )

    @action
    def signify(self) -> Markup:
        return self._done(cores.signify(self.stand.sheet), "playing that card")

    @action
    def give(self, key: str, amount: str, store: str) -> Markup:
        other = self.stand.book.sheet(key)
        paid, got = unchanging.give(self.stand.sheet, other, amount, store)
        receipt = self.stand.record(paid, f"the gift to {other.name}", {key: (other, got.sheet)})
        self._shared = self.stand.key, receipt
        return self._outcome((*paid.steps, *got.steps))

    @action
    def contemplate(self) -> Markup:
        return self._once(lambda: unchanging.contemplate(self.stand.sheet), "that question")

    @action
    def double_chi(self) -> Markup:
        return self._once(lambda: unchanging.double_chi(self.stand.sheet), "doubling the Chi")

    @action
    def melt(self, name: str) -> Markup:
        return self._once(lambda: unchanging.melt(self.stand.sheet, name), f"melting down {name}")

    @action
    def reform(self, hexagram: int, **fields: str) -> Markup:
        rows = (key.removeprefix("old") for key, old in fields.items() if key[:3] == "old" and old)
        changes = [
            (fields[f"old{n}"], fields[f"new{n}"], fields.get(f"facet{n}", "")) for n in rows
        ]
        return self._once(
            lambda: unchanging.reform(self.stand.sheet, hexagram, changes), "that change"
        )

    @action
    def renew(self, span: str, everyone: bool = False) -> Markup:
        book = self.stand.book
        wholes = book.wholes() if everyone else {self.stand.key: self.stand.host}
        renewed = {key: limited.renew_selves(whole, span) for key, whole in wholes.items()}
        if not (steps := [step for change in renewed.values() for step in change.steps]):
            raise T13Error(f"A new {span} gives nothing back.")
        changes = {key: (wholes[key], change.sheet) for key, change in renewed.items()}
        self._shared = self.stand.key, book.record(f"the new {span}", changes)
        return self._outcome(steps)
