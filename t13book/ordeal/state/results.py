"""What an Ordeal has done to the characters in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from t13book.character import Sheet, body, ledger, limited
from t13book.character.figures import gnarls, tarot
from t13book.character.ledger import Store
from t13book.character.model.ledger_lines import Reason
from t13book.character.social.impressions import noted
from t13book.character.stress import stress
from t13book.core.errors import T13Error
from t13book.core.words import number
from t13book.ordeal.state.board import Board
from t13book.rules.cards import spelled
from t13book.rules.facets import Facet
from t13book.rules.social import level


@dataclass(frozen=True)
class Result:
    """One character before and after. With no `key` there is no sheet to go back to."""

    name: str
    key: str
    before: Sheet
    after: Sheet

    @property
    def changes(self) -> list[str]:
        """Say what differs, a line for each thing."""
        old, new = self.before, self.after
        was, now = _wounds(old), _wounds(new)
        found = [f"Gains {wound}" for wound in (now - was).elements()]
        found += [f"No longer has {wound}" for wound in (was - now).elements()]
        figures, earlier = _figures(new), _figures(old)
        for name in earlier | figures:
            first, last = earlier.get(name, 0), figures.get(name, 0)
            if first != last:
                found.append(f"{name}: {number(first)} → {number(last)}")
        distress = Counter(new.character.distress) - Counter(old.character.distress)
        found += [f"Gains the Distress {card}" for card in distress]
        then, lasting = _triggered(old), _triggered(new)
        found += [f"{name} is triggered" for name in lasting if name not in then]
        found += [f"{name} has passed" for name in then if name not in lasting]
        used, unused = limited.used_up(new), limited.used_up(old)
        found += [f"Has used {use.title} this {used[use]}" for use in used if use not in unused]
        found += [f"Can use {use.title} again" for use in unused if use not in used]
        lent, borne = _lent(new), _lent(old)
        found += [f"Is lent {nimbed}" for nimbed in lent - borne]
        found += [f"No longer has {nimbed}" for nimbed in borne - lent]
        lost = [known for known in old.proficiencies if known not in new.proficiencies]
        found += [f"Loses the use of {proficiency.name}" for proficiency in lost]
        laid, lay = _cards(new), _cards(old)
        found += [f"Has {cards} on them" for cards in laid - lay]
        found += [f"No longer has {cards} on them" for cards in lay - laid]
        found += _views(old, new)
        if found or old.character == new.character:
            return found
        if new.character.hand != old.character.hand:
            return ["Other cards in the Hand"]
        if new.character.hand_dealt != old.character.hand_dealt:
            return ["Their Hand has been dealt for this session"]
        if new.character.ledger != old.character.ledger:
            return ["New lines in the ledger"]
        return ["Small details of their Wounds or Stress"]


def _views(old: Sheet, new: Sheet) -> Iterator[str]:
    for view in new.character.impressions:
        before = noted(old, view.name)
        was = before.current if before else view.zeroth
        if view != before:
            start = "" if was in (None, view.current) else f"{level(was or 0)} → "
            yield f"View of {view.name}: {start}{level(view.current)}"


def _wounds(sheet: Sheet) -> Counter[str]:
    found = Counter[str]()
    for wound in sheet.wounds:
        where = f", on {wound.struck}" if wound.struck else ""
        found[f"{wound} ({wound.state}{where})"] += 1
    return found


def _lent(sheet: Sheet) -> Counter[str]:
    held = sheet.character.enhanced
    return Counter(f"the {loan.facet.lore.nimbed.name} Nimbed on {loan.annex}" for loan in held)


def _cards(sheet: Sheet) -> Counter[str]:
    names = Counter(name for _, name, _ in tarot.described(sheet.character))
    spreads = sheet.character.spreads
    return names + Counter(f"a {spread.kind} ({spelled(spread.cards)})" for spread in spreads)


def _triggered(sheet: Sheet) -> list[str]:
    return [hitch.name for hitch in gnarls.in_play(sheet.character) if hitch.triggered]


def _figures(sheet: Sheet) -> dict[str, int]:
    character = sheet.character
    figures = {"Chi": sheet.chi, "Yin": character.yin, "Yang": character.yang}
    figures |= {"Twists": character.twists, "Scale": sheet.block.scale}
    figures["Cards in the Hand"] = len(character.hand)
    figures |= {f"{facet} Boon": sheet.block.base(facet) for facet in Facet}
    figures |= {f"{facet.lore.sway} ({facet})": sheet.sway(facet) for facet in Facet}
    for load in stress.loads(sheet):
        figures["Stress"] = figures.get("Stress", 0) + load.stress
        counts = {"Strains": load.strains, "Shocks": load.shocks}
        figures |= {f"{kind} on {load.name}": count for kind, count in counts.items()}
    owned = (hitch for gear in character.descendants for hitch in gear.hitches)
    return figures | {f"Bane of {hitch.name}": hitch.bane for hitch in (*character.hitches, *owned)}


def results(board: Board) -> list[Result]:
    found = []
    for name, combatant in board.combatants.items():
        entrant = board.entrant(name)
        key = entrant.key if entrant.writes_back else ""
        found.append(
            Result(name, key, Sheet(entrant.sheet.character, board.rules), combatant.sheet)
        )
    return found


def check_self(played: Sheet, whole: Sheet) -> None:
    """Refuse an Alternate's results when it can no longer be found, or the host would get them."""
    # An Alternate's sheet lists its host as its other self.
    hosts = [alternate.character.name for alternate in played.character.alternates]
    lodger = played.name != whole.name and hosts == [whole.name]
    if lodger and body.whose(whole.character, played.character) is None:
        raise T13Error(
            f"{whole.name} has no Alternate called {played.name} any more. "
            "Give them that name back, then try again."
        )


def within_means(before: Sheet, after: Sheet, now: Sheet) -> tuple[Sheet, list[str]]:
    """Have `after` take from no store more than it holds `now`, and say where it took more."""
    told, forgiven = [], dict[Store | Facet, int]()
    for store in (*Store, *after.character.sway):
        was, left, held = (_held(sheet, store) for sheet in (before, after, now))
        name = f"{store} Sway" if isinstance(store, Facet) else store
        if was - left > held:
            told.append(
                f"{now.name} has only {number(held)} {name} now, and this takes "
                f"{number(was - left)}, so it would leave none."
            )
            forgiven[store] = was - left - held
    for store, amount in forgiven.items():
        after = ledger.move(after, Reason.MERGED.of(), {store: amount})
    return after, told


def _held(sheet: Sheet, store: Store | Facet) -> int:
    return sheet.sway(store) if isinstance(store, Facet) else store.held(sheet)


def to_send(board: Board) -> dict[str, tuple[Sheet, Sheet]]:
    """Return, by key, each roster sheet that play has changed, before and after."""
    changed = (
        result for result in results(board) if result.before.character != result.after.character
    )
    return {result.key: (result.before, result.after) for result in changed if result.key}
