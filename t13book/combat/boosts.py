"""What an attacker may add to one attack: a special move, or an Edge that is then used up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from t13book.character import Sheet, claims, limited, paying, stress
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.kinds import Span
from t13book.character.shapes import AnnexType
from t13book.combat import claiming
from t13book.combat.play import Play, task
from t13book.combat.strike import HALF, RANGE, TARGETS, Strike
from t13book.combat.unchanging import RULE as I_CHING
from t13book.combat.unchanging import Unchanging
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.rules.boons import value
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME, SIX_STAKES, SOUL, Stakes
from t13book.rules.sway import entries
from t13book.rules.sway.currencies import Currency
from t13book.rules.wounds import Mode

SPECIAL_MOVE, LEAST_MERITS = 2, 7
_MOVE = "the special move"
Effect = Callable[[Play[Any]], None]


@dataclass(frozen=True)
class Boost:
    """One thing on offer. Those that share a `name` are alternatives; a `span` uses it up."""

    name: str
    does: str
    rule: str
    effect: Effect
    span: Span | None = None
    key: str = ""

    @property
    def used_as(self) -> str:
        return self.key or self.name[:100]

    @property
    def label(self) -> str:
        once = f" (once a {self.span})" * bool(self.span)
        name = self.name.removeprefix("the ")
        return f"{name[0].upper()}{name[1:]}: {self.does}{once}"


@task
def choose_boost(run: Play[Any], *taken: str) -> None:
    """Offer whatever is left, one at a time."""
    name = run.attacker
    sheet = run.who(name).sheet
    offers = {
        one.label: one
        for one in _boosts(run.strike, sheet, run.weapon)
        if one.name not in taken and not (one.span and limited.why_not(sheet, one.used_as))
    }
    options = [Option("none", "Nothing more" if taken else "Nothing")]
    options += [Option(label, label) for label in offers]
    if claiming.ATTACKER in run.strike.attack.claims and not taken:
        # The special move has been claimed, so all that is left to say is what it does.
        options = [
            Option(label, label) for label, one in offers.items() if one.name.startswith(_MOVE)
        ]
    if (
        chosen := run.choose(name, "boost", "Does anything bear on this attack?", options)
    ) == "none":
        return
    boost = offers[chosen]
    run.say(f"{name} uses {boost.name}: {boost.does}.", boost.rule)
    boost.effect(run)
    if boost.span:
        run.change(name, limited.use(run.who(name).sheet, boost.used_as, boost.span))
    run.then(choose_boost, *taken, boost.name)


def _boosts(strike: Strike, sheet: Sheet, source: AnnexSheet | None) -> Iterator[Boost]:
    yield from _of_cores(strike, sheet)
    if source and (source.gifts or source.holder):
        yield from _of_source(strike, sheet, source)
    if sheet.unchanging:
        yield from _of_hexagram(strike, sheet, source)
    for name, one in claiming.worth_asking(sheet, source, strike.attack.claimed).items():
        if name not in strike.attack.claims:
            does = f"{claiming.worth(one)} ({one.when})"
            yield Boost(name, does, one.modifier.rule, _sets(claims=(*strike.attack.claims, name)))


def _sets(**changes: Any) -> Effect:
    return lambda run: run.set_attack(**changes)


def _adds(field: str, amount: int) -> Effect:
    return lambda run: run.set_attack(**{field: getattr(run.strike.attack, field) + amount})


def _waives(cost: str) -> Effect:
    return lambda run: run.set_attack(waived=(*run.strike.attack.waived, cost))


def _draws(count: int, purpose: str) -> Effect:
    return lambda run: run.reinforce(count, purpose)


def _raises(stakes: Stakes) -> Effect:
    def effect(run: Play[Any]) -> None:
        run.set_attack(stakes=stakes)
        run.set_strike(stakes=stakes)

    return effect


def _owes(strike: Strike) -> tuple[bool, int]:
    """Return whether it has Range to pay for, and how many further targets."""
    attack = strike.attack
    far = bool(attack.metres or attack.range_pips) and strike.mode is not Mode.MAGIC
    more = len(attack.others) + len(attack.splashed)
    return far and RANGE not in attack.waived, more * (TARGETS not in attack.waived)


def _below(strike: Strike, stakes: Stakes) -> bool:
    return strike.stakes not in SIX_STAKES[SIX_STAKES.index(stakes) :]


def _of_cores(strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    move = sheet.chosen(Facet.TRIAL)
    if claiming.ATTACKER in strike.attack.claims or (move and not strike.attack.claimed):
        name, more = _MOVE + f" ({move})" * bool(move), SPECIAL_MOVE
        yield Boost(name, f"draw and play {more} more cards", "Core", _draws(more, "for it"))
        yield Boost(name, f"raise the Limit {more} levels", "Core", _adds("limit_shift", more))
    if (cheat := sheet.chosen(Facet.WYRD)) and any(_owes(strike)):
        does = f"halve the cost of Range and targets, if this is “{cheat}”"
        yield Boost("the Cheater Core", does, "Core", _waives(HALF))


def _of_source(strike: Strike, sheet: Sheet, source: AnnexSheet) -> Iterator[Boost]:
    def edge(facet: Facet, reach: int, does: str, effect: Effect, span: Span | None) -> list[Boost]:
        if not source.has(facet, reach):
            return []
        name = f"the {facet.lore.edge.name} {'Glow' if reach == GLOW else 'Edge'} of {source.name}"
        return [Boost(name, does, "Edge", effect, span)]

    far, more = _owes(strike)
    for facet, stakes in ((Facet.FURY, EXTREME), (Facet.AWE, SOUL)):
        if _below(strike, stakes):
            yield from edge(facet, EDGE, f"{stakes} Stakes", _raises(stakes), Span.STORY)
    if not strike.attack.ignores_soak:
        yield from edge(Facet.KEY, GLOW, "ignore Soak", _sets(ignores_soak=True), Span.STORY)
    if far:
        yield from edge(Facet.YONDER, GLOW, "no cost for Range", _waives(RANGE), Span.SCENE)
    if more:
        does = "no cost for further targets, if all are of its Pact"
        yield from edge(Facet.DOMINION, EDGE, does, _waives(TARGETS), None)
    merits = sheet.sway(Facet.VIRTUE) if source.has(Facet.VIRTUE, GLOW) else 0
    if merits >= LEAST_MERITS and not stress.shocked(sheet):
        does = f"spend all {merits} Merits, to draw and play {sheet.bare(Facet.VIRTUE).die} cards"
        yield from edge(Facet.VIRTUE, GLOW, does, _beams, None)
    if source.holder and (reach := source.edge("Assault")):
        name, span = (
            f"the Assault Edge of {source.holder.name}",
            Span.SCENE if reach < GLOW else None,
        )
        stakes = EXTREME if _below(strike, EXTREME) else strike.stakes
        if stakes is not strike.stakes:
            yield Boost(name, "Extreme Stakes", "Edge", _raises(stakes), span)
        if source.holder.chi:
            pips = source.top_rolls if reach == GLOW else source.die
            does = f"{stakes} Stakes, and {pips} Pips for 1 stored Chi"
            yield Boost(name, does, "Edge", partial(_assault, stakes=stakes), span)


def _assault(run: Play[Any], stakes: Stakes) -> None:
    name, source = run.attacker, run.weapon
    assert source and source.holder
    _raises(stakes)(run)
    glows = source.edge("Assault") == GLOW
    pips = source.top_rolls if glows else run.roll(name, source.die, "for the Assault")
    _adds("bonus", pips)(run)
    sheet, drained = run.who(name).sheet, source.holder.but(chi=source.holder.chi - 1)
    owned = (drained if one == source.holder else one for one in sheet.character.descendants)
    run.put(name, sheet=sheet.showing(sheet.character.but(descendants=tuple(owned))))
    run.say(f"That adds {counted(pips, 'Pip')}, and leaves it {drained.chi} Chi.", "Edge")


def _beams(run: Play[Any]) -> None:
    name = run.attacker
    sheet = run.who(name).sheet
    run.pay(name, paying.pay(sheet, sheet.sway(Facet.VIRTUE), Currency.FACET, Facet.VIRTUE))
    rolled = run.roll(name, sheet.bare(Facet.VIRTUE).die, "for the Beams")
    run.reinforce(max(rolled, 0), "for the Beams")


def _of_hexagram(strike: Strike, sheet: Sheet, source: AnnexSheet | None) -> Iterator[Boost]:
    far, more = _owes(strike)
    stormy = strike.facet in (Facet.AWE, Facet.FURY)
    for gram, fits in (
        (Unchanging.COURTSHIP, strike.mode is Mode.PSYCH),
        (Unchanging.THUNDER, stormy),
    ):
        if fits and (cards := gram.rung(sheet)):
            does = f"draw and play {counted(cards, 'more card')}"
            yield Boost(
                gram.title, does, I_CHING, _draws(cards, "for it"), Span.SCENE, gram.key(sheet)
            )
    if pips := (gram := Unchanging.PENETRATING_WIND).rung(sheet, "score"):
        effect = _adds("penetration", pips)
        yield Boost(gram.title, f"{pips} Penetration", I_CHING, effect, Span.STAGE, gram.key(sheet))
    if (far or more) and (gram := Unchanging.INFILTRATING).held(sheet):
        does = "halve the cost of Range and targets"
        yield Boost(gram.title, does, I_CHING, _waives(HALF), Span.SCENE, gram.key(sheet))
    if (
        more
        and (gram := Unchanging.DISPERSAL).held(sheet)
        and more < (most := _spread(sheet, source))
    ):
        does = f"no cost for {listed([*strike.attack.others, *strike.attack.splashed])}"
        does += f", as it covers a group of {most}"
        yield Boost(gram.title, does, I_CHING, _waives(TARGETS), Span.SCENE, gram.key(sheet))


def _spread(sheet: Sheet, source: AnnexSheet | None) -> int:
    """Return the size of the group that Dispersal covers: the better of the Annex's and user's."""
    kind, boon = source and source.type, claims.rung(sheet, "boon")
    rungs = ["draw", *["score"] * (sheet.heroic or kind is AnnexType.TALENT)]
    rungs += ["boon"] * (sheet.tier.max_chi == "Super-Value" or kind is AnnexType.POWER)
    chi = value(boon) if kind is AnnexType.SUPER else claims.rung(sheet, rungs[-1])
    return int(entries.at("group_size", chi)[0].bound or 10**9)
