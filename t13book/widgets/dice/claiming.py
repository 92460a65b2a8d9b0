"""The claims of the Test view: which are on offer, and which have been made."""

from typing import Any

from t13book.character import coasting, gnarls, offers
from t13book.character.claims import edge_name
from t13book.core.names import look_up
from t13book.widgets.dice import setups
from t13book.widgets.dice.company import Others
from t13book.widgets.dice.form import Form
from t13book.widgets.kit import action


class Claiming:
    def __init__(self, others: Others, form: Form) -> None:
        self.others, self.form = others, form

    def _offered(self) -> dict[str, offers.Offer]:
        if not self.form["character"]:
            return {}
        return setups.claims(self.others, self.form.values)[0]

    @action
    def claim(self, name: str) -> None:
        """Make a claim in place of any that it cannot go with, or else withdraw it."""
        if name in (made := self.form["situations"]):
            self.form.put("situations", tuple(one for one in made if one != name))
        else:
            self.make(name)

    def make(self, name: str) -> None:
        one = look_up(name, self._offered(), "claim for this Test")
        self._instead(one.group, one.name)

    @action
    def take_wound(self, name: str) -> None:
        self._instead(offers.FOR_A_WOUND, name)

    def _instead(self, group: str, name: str) -> None:
        offered = self._offered()
        made = (offered[one] for one in self.form["situations"] if one in offered)
        kept = [one.name for one in made if one.name != name and not (group and one.group == group)]
        self.form.put("situations", (*kept, *[name] * (name in offered)))

    def prune(self, costly: bool = False) -> None:
        """Withdraw what is no longer on offer and, if `costly`, whatever would be paid for."""
        if made := self.form["situations"]:
            offered = self._offered()
            kept = (name for name in made if name in offered)
            self.form.values["situations"] = tuple(n for n in kept if offered[n].free or not costly)

    def shown(self) -> dict[str, Any]:
        sheet = self.others.book.sheet(self.form["character"])
        offered, spent = setups.claims(self.others, self.form.values)
        wounds = [one for one in offered.values() if one.group == offers.FOR_A_WOUND]
        return {
            "situations": [one for one in offered.values() if not (one.automatic or one in wounds)],
            "wounds": [(one.name, f"{one.wound}: {one.modifier.effect()}") for one in wounds],
            "spent": spent,
            "hindering": list(gnarls.unseen(sheet.character)),
            "persisting": edge_name(sheet, offers.PERSISTENCE) in self.form["situations"],
            "reserve": coasting.spendable(sheet, sheet.annex(self.form["source"])),
        }
