"""What Cores and Unchanging Edges let the shown character do. Each of these is saved at once."""

from markupsafe import Markup

from t13book.character import cores, enhancing, hitches, limited, unchanging
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.widgets.kit import action
from t13book.widgets.sheet.playing import Embodied


class Abilities(Embodied):
    @action
    def enhance(self, annex: str, currency: str) -> Markup:
        return self._once(
            lambda: enhancing.enhance(self.stand.equipped, annex, currency), f"enhancing {annex}"
        )

    @action
    def empower(self, annex: str, in_full: bool = False) -> Markup:
        return self._once(
            lambda: enhancing.empower(self.stand.equipped, annex, in_full), f"empowering {annex}"
        )

    @action
    def intensify(self, hitch: str, opponent: str) -> Markup:
        """`opponent` is a roster key, a slash and the name of one of their Annexes."""
        key, _, annex = opponent.partition("/")
        book = self.stand.book
        book.poll()
        receiver = book.sheet(key)
        change = hitches.intensify(
            self.stand.equipped, hitch, receiver, annex, book.sheets().values()
        )
        self.stand.share(f"the loan to {receiver.name}", {key: (receiver, change.sheet)})
        return self._outcome(change.steps)

    @action
    def fade(self, annex: str) -> None:
        self._record(enhancing.fade(self.stand.equipped, annex), f"ending the loan to {annex}")

    @action
    def pretend(self, persona: str, store: str) -> Markup:
        return self._once(
            lambda: cores.pretend(self.stand.equipped, persona, store), "the change of Persona"
        )

    @action
    def signify(self) -> Markup:
        paid = cores.signify(self.stand.equipped)
        self._record(paid, "playing that card")
        text = "Now play it in the Wyrd Tarot box of its target's sheet."
        return self._outcome([*paid.steps, Step(text, "Wyrd Tarot", prompt=True)])

    @action
    def give(self, key: str, amount: str, store: str) -> Markup:
        self.stand.book.poll()
        giver, receiver = self.stand.equipped, self.stand.book.sheet(key)
        paid, got = unchanging.give(giver, receiver, amount, store)
        changes = {self.stand.key: (giver, paid.sheet), key: (receiver, got.sheet)}
        self.stand.share(f"the gift to {receiver.name}", changes)
        return self._outcome((*paid.steps, *got.steps))

    @action
    def contemplate(self) -> Markup:
        return self._once(lambda: unchanging.contemplate(self.stand.equipped), "that question")

    @action
    def double_chi(self) -> Markup:
        return self._once(lambda: unchanging.double_chi(self.stand.equipped), "doubling the Chi")

    @action
    def melt(self, name: str) -> Markup:
        return self._once(
            lambda: unchanging.melt(self.stand.equipped, name), f"melting down {name}"
        )

    @action
    def reform(self, hexagram: int, **fields: str) -> Markup:
        rows = (key.removeprefix("old") for key, old in fields.items() if key[:3] == "old" and old)
        changes = [
            (fields[f"old{n}"], fields[f"new{n}"], fields.get(f"facet{n}", "")) for n in rows
        ]
        return self._once(
            lambda: unchanging.reform(self.stand.equipped, hexagram, changes), "that change"
        )

    @action
    def renew(self, span: str, everyone: bool = False) -> Markup:
        book = self.stand.book
        book.poll()
        wholes = book.wholes() if everyone else {self.stand.key: self.stand.host}
        renewed = {key: limited.renew_selves(whole, span) for key, whole in wholes.items()}
        steps = [step for change in renewed.values() for step in change.steps]
        if not steps:
            raise T13Error(f"A new {span} gives nothing back.")
        changes = {key: (wholes[key], change.sheet) for key, change in renewed.items()}
        self.stand.share(f"the new {span}", changes)
        return self._outcome(steps)
