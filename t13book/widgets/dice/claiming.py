"""The claims of the Test view: which are on offer, and which have been made."""

from typing import Any

from t13book.character.figures import gnarls
from t13book.character.figures.annexes import has_members
from t13book.character.uses import piles, score_reserve
from t13book.character.uses.uses import Claim
from t13book.core.names import look_up
from t13book.rules.testing.modifiers import in_levels
from t13book.widgets.dice import setups
from t13book.widgets.dice.company import Others
from t13book.widgets.dice.form import Form
from t13book.widgets.hordes import record_members
from t13book.widgets.kit import action


def _wounds(offered: dict[str, Claim]) -> list[Claim]:
    """Return the claims among which one Wound is chosen."""
    return [claim for claim in offered.values() if claim.wound and claim.group]


class Claiming:
    def __init__(self, others: Others, form: Form) -> None:
        self.others, self.form = others, form

    def _offered(self) -> dict[str, Claim]:
        if not self.form["character"]:
            return {}
        return setups.claims(self.others, self.form.values)[0]

    @action
    def claim(self, name: str) -> None:
        """Make a claim in place of any that it cannot go with, or else withdraw it."""
        made = self.form["situations"]
        if name in made:
            self.form.put("situations", tuple(claimed for claimed in made if claimed != name))
        else:
            self.make(name)

    def make(self, name: str) -> None:
        claim = look_up(name, self._offered(), "claim for this Test")
        self._instead(claim.group, claim.name)

    @action
    def take_wound(self, name: str) -> None:
        self._instead("".join({claim.group for claim in _wounds(self._offered())}), name)

    @action
    def set_members(self, key: str, members: str) -> None:
        record_members(self.others.book, key, members)

    def _instead(self, group: str, name: str) -> None:
        offered = self._offered()
        made = (offered[claimed] for claimed in self.form["situations"] if claimed in offered)
        kept = [
            claim.name
            for claim in made
            if claim.name != name and not (group and claim.group == group)
        ]
        if name in offered:
            kept.append(name)
        self.form.put("situations", tuple(kept))

    def prune(self, costly: bool = False) -> None:
        """Withdraw what is no longer on offer and, if `costly`, whatever would be paid for."""
        if made := self.form["situations"]:
            offered = self._offered()
            kept = (name for name in made if name in offered)
            self.form.values["situations"] = tuple(n for n in kept if offered[n].free or not costly)

    def shown(self) -> dict[str, Any]:
        sheet = self.others.book.sheet(self.form["character"])
        offered, spent = setups.claims(self.others, self.form.values)
        wounds = _wounds(offered)
        return {
            "situations": [claim for claim in offered.values() if claim not in wounds],
            "wounds": [
                (claim.name, f"{claim.wound}: {in_levels(claim.levels)}") for claim in wounds
            ],
            "spent": spent,
            "monsters": piles.monster_sizes(sheet),
            "horde": sheet.character.horde if has_members(sheet.block) else None,
            "styles": sheet.styles,
            "hindering": list(gnarls.unseen(sheet.character)),
            "persisting": any(
                offered[name].per_failure for name in self.form["situations"] if name in offered
            ),
            "reserve": score_reserve.spendable(sheet, sheet.annex(self.form["source"])),
        }
