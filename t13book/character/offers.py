"""The claims that only a Test has a use for, and those that come from other people."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from t13book.character import aids, claims, gnarls, umbrals
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.claims import Situation, edge_name, rung
from t13book.character.hexagrams import Hexagram
from t13book.character.kinds import Span
from t13book.character.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import Suit
from t13book.rules.facets import Facet
from t13book.rules.testing import AnyTest, CardContest, CardTest, DiceTest, Modifier, ValueTest
from t13book.rules.testing.modifiers import fit
from t13book.rules.testing.values import wrong_facet
from t13book.rules.wounds import WoundLevel

Company = Mapping[str, Sheet]
Kind = type[AnyTest]

ROUTINE, CHEATERS_PRICE, CRAFTERS_DIE = "Routine", "Cheater’s price", "Crafter’s die"
DRAINING, BURDENING, HUMILIATED = "Fiendish drain", "Fiendish Stress", "Wet 3"
# Two of the groups of which only one claim can be made.
UNROLLED, FOR_A_WOUND = "unrolled", "for a Wound"
CREATIVE, TAMING_POWER, HUMILITY, TAMING_FORCE = 1, 9, 15, 26
PERSISTENCE, PROSPERING, SHUTTERING, MOUNTAIN, INFILTRATING = 32, 35, 36, 52, 53
# What each Unchanging Edge gives to someone else's Test, and when.
_HELP = {
    8: ("score Score", "they lend a hand"),
    13: ("1 Levels", "working with them"),
    16: ("1 Levels", "a companion is enthusiastic"),
    37: ("draw Levels", "kin or close friends, once a session"),
    45: ("draw Levels", "a shared goal, once a Scene"),
    MOUNTAIN: ("score Levels", "they keep still, once a Scene"),
    58: ("draw Levels", "they encourage it, once a Scene"),
}
# One use of these helps a whole group, so each person may claim it.
_FOR_EVERYONE = (37, 45)
_DARK = {EDGE: -2, GLOW: -13}
# These add to a roll of dice, and to nothing else.
_ROLLS_ONLY = (28, 51)


@dataclass(frozen=True)
class Offer(Situation):
    """A claim that changes how a Test is taken.

    Attributes:
        does: What it does, when its modifier cannot say.
        group: Only one of the claims that share this can be made.
        giver: The key of the other character whose claim it is, and who uses it up.
        fixed: The Score, or Pips, that stands in for the whole roll.
    """

    does: str = ""
    group: str = ""
    giver: str = ""
    fixed: int | None = None

    @property
    def free(self) -> bool:
        return not (self.chi or self.stress or self.wound or self.span)

    def effect(self, kind: Kind) -> str:
        if self.die:
            return f"+{self.die}"
        if kind is ValueTest and self.modifier.score:
            return f"Difficulty +{-self.modifier.score}"
        return self.does or self.modifier.effect("Score" if kind is DiceTest else "Pips")


def _offer(name: str, rule: str, when: str, **rest: Any) -> Offer:
    return Offer(when, Modifier(name, rule), **rest)


def offers(
    sheet: Sheet,
    used: Sequence[AnnexSheet],
    kind: Kind,
    company: Company,
    target: str = "",
    tested: Facet | None = None,
) -> tuple[dict[str, Offer], dict[str, str]]:
    """Return by name the claims for one kind of Test, and why each of the others is used up.

    `used` starts with what is rolled. `target` is the key in `company` of whoever opposes it, and
    `tested` is the Facet that is Tested or, in a Value Test, opposed.
    """
    found = [
        *(offer for one in claims.every(sheet, used) for offer in _of_claim(one)),
        *_of_cores(sheet, used, kind),
        *_of_gnarls(sheet, kind),
        *(one for source in used for one in _of_source(source, kind, company.get(target))),
        *(one for gram in sheet.unchanging_edges for one in _of_edge(sheet, gram, used[0], kind)),
        *_of_the_creative(sheet, used[0].channel, kind, tested),
        *(one for key, other in company.items() for one in _of_helper(key, other, sheet.name)),
    ]
    rolls_only = [edge_name(sheet, gram) for gram in _ROLLS_ONLY if sheet.unchanging_is(gram)]
    ready, spent = {}, {}
    for one in found:
        if kind is not DiceTest:
            adds = one.die or one.modifier.score > 0
            if one.name in rolls_only or (adds and kind is ValueTest):
                continue
            one = one if kind is ValueTest else replace(one, modifier=one.in_pips(), die=None)
        if reason := one.used_up(company[one.giver] if one.giver else sheet):
            spent[one.name] = reason
        elif one.chi <= sheet.chi:
            ready[one.name] = one
    # Two sources may offer a claim of one name, and only one of them be used up.
    return ready, {name: reason for name, reason in spent.items() if name not in ready}


def _of_claim(one: Situation) -> Iterator[Offer]:
    yield (offer := Offer(**vars(one), group=one.name))
    if one.name == "Communication Gift":
        doubled = replace(one.modifier, name="Wordless Communication", levels=2)
        yield replace(offer, when="no shared language" + ", 1 Chi" * one.chi, modifier=doubled)


def _of_cores(sheet: Sheet, used: Sequence[AnnexSheet], kind: Kind) -> Iterator[Offer]:
    if Facet.INERTIA in sheet.cores and kind is not CardContest:
        when, does = "an unhurried routine task, 1 Chi", "a Complete Success"
        yield _offer(ROUTINE, "Core", when, chi=1, does=does, group=UNROLLED)
    if Facet.WYRD in sheet.cores:
        effect = sheet.chosen(Facet.WYRD) or "the chosen effect"
        yield Offer(effect, Modifier("Cheater", "Core", halves=True), group="Cheater")
        if kind is not ValueTest:
            does = "Chi and Sway cost half"
            yield _offer(CHEATERS_PRICE, "Core", effect, does=does, group="Cheater")
    if Facet.CRAFT in sheet.cores:
        die, when = sheet.bare(Facet.CRAFT).die, "in place of the Craft Score"
        if kind in (CardTest, CardContest):
            yield Offer(when, Modifier(CRAFTERS_DIE, "Core", die=die, suit=Suit.DIAMONDS))
        elif any(bonus for one in used for bonus in aids.crafting(sheet, one)):
            yield _offer(CRAFTERS_DIE, "Core", when, die=die)


def _of_gnarls(sheet: Sheet, kind: Kind) -> Iterator[Offer]:
    for hitch in gnarls.in_play(sheet.character) if kind in (DiceTest, CardTest) else ():
        if Facet.NATURE in hitch.gnarls:
            fixed = hitch.bane if kind is DiceTest else gnarls.marks(hitch)
            does = f"a Score of {fixed}" if kind is DiceTest else f"{fixed} in Pips"
            name, when = f"Instinct of {hitch.name}", "its reflex takes over"
            yield _offer(name, "Gnarl", when, does=does, group=UNROLLED, fixed=fixed)


def _of_source(source: AnnexSheet, kind: Kind, target: Sheet | None) -> Iterator[Offer]:
    if (score := source.gift(Facet.YONDER)) and kind in (CardTest, CardContest):
        yield Offer("against Range or Reach", Modifier("Distance", "Nimbed", score), pips=score)
    if (score := source.gift(Facet.SIN)) and target:
        for name, does in (
            (DRAINING, f"takes {score} Chi from {target.name}"),
            (BURDENING, f"passes {score} Stress to {target.name}"),
        ):
            yield _offer(name, "Nimbed", "on a success", does=does, group="Fiendish")
    if source.umbrals[Facet.FURY] >= 3:
        yield _offer(HUMILIATED, "Umbral", "a two-card Psych Wound is taken", does="no Flesh Wound")
    for name in blood(source):
        yield _offer(name, "Umbral", "it deals a Flesh Wound or worse", does="one fewer is taken")
    for name in umbrals.numbered(source, Facet.HERESY):
        score, when = umbrals.score(source, Facet.HERESY), "the Referee plays its card so"
        yield Offer(when, Modifier(name, "Umbral", levels=-1), group=name)
        does = f"{score} Stress"
        yield _offer(f"{name} Stress", "Umbral", when, stress=score, does=does, group=name)


def blood(source: AnnexSheet) -> list[str]:
    """Name a claim for each of the Wounds that Blood Umbrals demand."""
    owed = reduce_whole(umbrals.summed(source, Facet.NATURE)) if source.umbrals[Facet.NATURE] else 0
    return umbrals.numbered(source, Facet.NATURE, owed)


def _of_edge(sheet: Sheet, gram: Hexagram, main: AnnexSheet, kind: Kind) -> Iterator[Offer]:
    plain = Offer(
        "once a Scene", Modifier(edge_name(sheet, gram.number), "I-Ching"), span=Span.SCENE
    )
    if gram.number == TAMING_POWER:
        when = f"for {rung(sheet, 'score')} Chi in return"
        yield Offer(when, replace(plain.modifier, removes=1))
    elif gram.number == TAMING_FORCE and kind is DiceTest:
        chi = rung(sheet, "draw")
        yield replace(plain, when=f"once a Scene, {chi} Chi", chi=chi, does="the Score is doubled")
    elif gram.number == PROSPERING and main.type is AnnexType.TALENT:
        yield replace(plain, does=f"Boon {sheet.personality.boon}, as the Personality")
    elif gram.number == INFILTRATING:
        yield replace(plain, modifier=replace(plain.modifier, halves=True))
    elif gram.number == SHUTTERING:
        for level in list(WoundLevel)[WoundLevel.DISTRACT : WoundLevel.CARNAGE_PLUS]:
            bought = Modifier(f"Shuttering: {level}", "I-Ching", levels=int(level))
            yield Offer("for that Wound", bought, wound=level, group=FOR_A_WOUND)


def _of_the_creative(
    sheet: Sheet, facet: Facet | None, kind: Kind, tested: Facet | None
) -> Iterator[Offer]:
    """Most new characters have this Edge, so it is offered only where it has a Misfit to lift."""
    pairing = sheet.character.pairing
    if tested and facet and pairing.yang(facet) and sheet.unchanging_is(CREATIVE):
        misfits = {
            DiceTest: fit(facet, tested, pairing=pairing),
            ValueTest: wrong_facet(facet, tested, pairing),
        }
        if any(one.levels < 0 for one in misfits.get(kind, ())):
            name = edge_name(sheet, CREATIVE)
            yield _offer(name, "I-Ching", "a Yang Facet answers any Test", does="no Misfit")


def _of_helper(key: str, helper: Sheet, roller: str) -> Iterator[Offer]:
    for owned in helper.descendants:
        if gloom := _DARK.get(owned.edge("Dark")):
            shade = Modifier(f"{helper.name}’s {owned.name}", "Edge", gloom)
            yield Offer("within its Dark", shade, pips=gloom)
    for gram in helper.unchanging_edges:
        if gram.number in _HELP and not helper.unconscious:
            yield from _of_help(key, helper, gram, roller)


def _of_help(key: str, helper: Sheet, gram: Hexagram, roller: str) -> Iterator[Offer]:
    given = claims.unchanging(helper, gram.number, *_HELP[gram.number])
    name = f"{helper.name}’s {gram.reading.name.removeprefix('The ')}"
    modifier = replace(given.modifier, name=name)
    use = given.name + f" for {roller}" * (gram.number in _FOR_EVERYONE)
    offer = Offer(given.when, modifier, span=given.span, key=use, giver=key, group=name)
    yield offer
    if gram.number == MOUNTAIN:
        against = Modifier(f"{name}, against", "I-Ching", removes=given.modifier.levels)
        yield replace(offer, modifier=against)


def bears_on_others(sheet: Sheet) -> bool:
    """Whether a character has anything that someone else may claim for their Test."""
    return any(_of_helper("", sheet, ""))
