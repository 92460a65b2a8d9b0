"""What an attacker may add to one attack: a special move, or an Edge that is then used up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from t13book.character import Sheet, claims, limited, stress
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.kinds import Span
from t13book.character.shapes import AnnexType
from t13book.combat import beaming, claiming, edged
from t13book.combat.play import Play, task
from t13book.combat.strike import HALF, RANGE, TARGETS, Strike
from t13book.combat.unchanging import RULE as I_CHING
from t13book.combat.unchanging import Unchanging
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.rules.boons import value
from t13book.rules.dice import dice_of
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME, SOUL, Stakes
from t13book.rules.sway import entries
from t13book.rules.wounds import Mode

SPECIAL_MOVE = 2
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
    if not offers:
        return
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
    if sheet.unchanging_edges:
        yield from _of_hexagram(strike, sheet, source)
    for name, one in claiming.worth_asking(sheet, source, strike.attack.claimed).items():
        if name not in strike.attack.claims:
            does = f"{claiming.worth(one)} ({one.when})"
            yield Boost(name, does, one.modifier.rule, sets(claims=(*strike.attack.claims, name)))


def sets(**changes: Any) -> Effect:
    return lambda run: run.set_attack(**changes)


def adds(field: str, amount: int) -> Effect:
    return lambda run: run.set_attack(**{field: getattr(run.strike.attack, field) + amount})


def waives(cost: str) -> Effect:
    return lambda run: run.set_attack(waived=(*run.strike.attack.waived, cost))


def _draws(count: int, purpose: str) -> Effect:
    return lambda run: run.reinforce(count, purpose)


def raises(stakes: Stakes) -> Effect:
    return lambda run: run.raise_stakes(stakes)


def _owes(strike: Strike) -> tuple[bool, int]:
    """Return whether it has Range to pay for, and how many further targets."""
    attack = strike.attack
    far = bool(attack.metres or attack.range_pips) and strike.mode is not Mode.MAGIC
    more = len(attack.others) + len(attack.splashed)
    return far and RANGE not in attack.waived, more * (TARGETS not in attack.waived)


def _of_cores(strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    move = sheet.chosen(Facet.TRIAL)
    if claiming.ATTACKER in strike.attack.claims or (move and not strike.attack.claimed):
        name, more = _MOVE + f" ({move})" * bool(move), SPECIAL_MOVE
        yield Boost(name, f"draw and play {more} more cards", "Core", _draws(more, "for it"))
        yield Boost(name, f"raise the Limit {more} levels", "Core", adds("limit_shift", more))
    if (cheat := sheet.chosen(Facet.WYRD)) and any(_owes(strike)):
        does = f"halve the cost of Range and targets, if this is “{cheat}”"
        yield Boost("the Cheater Core", does, "Core", waives(HALF))


def _of_source(strike: Strike, sheet: Sheet, source: AnnexSheet) -> Iterator[Boost]:
    def edge(facet: Facet, reach: int, does: str, effect: Effect, span: Span | None) -> list[Boost]:
        if not source.has(facet, reach):
            return []
        name = f"the {facet.lore.edge.name} {'Glow' if reach == GLOW else 'Edge'} of {source.name}"
        return [Boost(name, does, "Edge", effect, span)]

    far, more = _owes(strike)
    for facet, stakes in ((Facet.FURY, EXTREME), (Facet.AWE, SOUL)):
        if strike.below(stakes):
            yield from edge(facet, EDGE, f"{stakes} Stakes", raises(stakes), Span.STORY)
    if not strike.attack.ignores_soak:
        yield from edge(Facet.KEY, GLOW, "ignore Soak", sets(ignores_soak=True), Span.STORY)
    if far:
        yield from edge(Facet.YONDER, GLOW, "no cost for Range", waives(RANGE), Span.SCENE)
    if more:
        does = "no cost for further targets, if all are of its Pact"
        yield from edge(Facet.DOMINION, EDGE, does, waives(TARGETS), None)
    merits = sheet.sway(Facet.VIRTUE) if source.has(Facet.VIRTUE, GLOW) else 0
    if merits >= beaming.LEAST_MERITS and not stress.shocked(sheet):
        die, spend = dice_of(source.gift_boon(Facet.VIRTUE))[0], f"spend all {merits} Merits, to"
        brighten = partial(beaming.brighten, die=die)
        yield from edge(Facet.VIRTUE, GLOW, f"{spend} draw and play {die} cards", brighten, None)
        if far or more:
            does = f"{spend} strike each target in full, with no cost for them or for Range"
            yield from edge(Facet.VIRTUE, GLOW, does, beaming.fill_location, None)
    if source.holder and source.edge("Assault") == EDGE:
        master = sheet.annex(source.holder.name)
        name, stakes = f"the Assault Edge of {master.name}", strike.stakes
        if strike.below(EXTREME):
            stakes = EXTREME
            yield Boost(name, "Extreme Stakes", "Edge", raises(stakes), Span.SCENE)
        if source.holder.chi:
            does = f"{stakes} Stakes, and {master.die} Pips for 1 stored Chi"
            yield Boost(name, does, "Edge", partial(_assault, master=master), Span.SCENE)


def _assault(run: Play[Any], master: AnnexSheet) -> None:
    run.raise_stakes(EXTREME)
    edged.add_assault(run, master)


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
        effect = adds("penetration", pips)
        yield Boost(gram.title, f"{pips} Penetration", I_CHING, effect, Span.STAGE, gram.key(sheet))
    if (far or more) and (gram := Unchanging.INFILTRATING).held(sheet):
        does = "halve the cost of Range and targets"
        yield Boost(gram.title, does, I_CHING, waives(HALF), Span.SCENE, gram.key(sheet))
    if (
        more
        and (gram := Unchanging.DISPERSAL).held(sheet)
        and more < (most := _spread(sheet, source))
    ):
        does = f"no cost for {listed([*strike.attack.others, *strike.attack.splashed])}"
        does += f", as it covers a group of {most}"
        yield Boost(gram.title, does, I_CHING, waives(TARGETS), Span.SCENE, gram.key(sheet))


def _spread(sheet: Sheet, source: AnnexSheet | None) -> int:
    """Return the size of the group that Dispersal covers: the better of the Annex's and user's."""
    kind, boon = source and source.type, claims.rung(sheet, "boon")
    rungs = ["draw", *["score"] * (sheet.heroic or kind is AnnexType.TALENT)]
    rungs += ["boon"] * (sheet.tier.max_chi == "Super-Value" or kind is AnnexType.POWER)
    chi = value(boon) if kind is AnnexType.SUPER else claims.rung(sheet, rungs[-1])
    return int(entries.at("group_size", chi)[0].bound or 10**9)
