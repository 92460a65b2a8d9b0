"""The Tangles. All but one are the Referee's, and so are put to them with each use."""

from dataclasses import replace

from t13book.character.change import Account
from t13book.character.figures.auras import Tangle
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Use
from t13book.effects.entries import EVERY_USE, remind, tangle
from t13book.rules.facets import Facet
from t13book.rules.testing import AnyTest, DiceTest, ValueTest

EMOTIONS = tangle(
    Facet.AWE, "Works only while the emotion of one of its Umbrals or Nimbeds is present."
)
COST = tangle(
    Facet.BURDEN, "Each use costs the Draw of each Umbral in Yin and of each Nimbed in Yang."
)
MEASURES = tangle(
    Facet.CRAFT, "Needs a measurement, ingredient or tool for each Umbral and Nimbed."
)
PEOPLE = tangle(
    Facet.DOMINION,
    "Needs a crowd: the Scores of its Umbrals and Nimbeds, summed and Reduced, as a Group Size.",
)
QUESTIONS = tangle(
    Facet.ENIGMA, "Ask a question for each Umbral and Nimbed, Reduced, or take a Failure Level."
)
NOISE = tangle(Facet.FURY, "Is noisy in one more way for each Umbral and Nimbed.")
FABRICATIONS = tangle(
    Facet.HERESY, "Can be dispelled at twice its Score, less the Score of each Umbral and Nimbed."
)
DELAY = tangle(
    Facet.INERTIA,
    "Wait its Nimbeds' Draws in RT before drawing, and its Umbrals' Draws before playing.",
)
DURATION = tangle(
    Facet.JEER,
    "Its effects end after the summed Boons of its Umbrals and Nimbeds, as a Limit Duration.",
)
ANSWERS = tangle(
    Facet.KEY,
    "A Failure Level for each Umbral's question answered wrongly; a Nimbed's right answer "
    "cancels one.",
)
STRANGENESS = tangle(
    Facet.LIBERTY,
    "Describe an oddity for each Umbral and Nimbed, Reduced, or take a Failure Level.",
)
FALLOUT = tangle(
    Facet.MIASMA,
    "Leaves a side-effect worth its Umbrals' Scores in Chi, and a by-product for each Nimbed.",
)
INNATE = tangle(
    Facet.NATURE, "A Failure Level against an Umbral's Incarna, and its Nimbeds are always on."
)
RESTRICTIONS = tangle(
    Facet.ORTHODOX,
    "A Failure Level on each Umbral's Tests, and against each Nimbed's Incarna or Location.",
)
VOLATILE = tangle(
    Facet.PHOENIX, "Roll the die of each Umbral and Nimbed; any minimum loses control."
)
CONSISTENT = tangle(
    Facet.QUIET,
    "Takes the average once a day for each Umbral and Nimbed, then loses 1 more with every roll.",
)
WARNINGS = tangle(
    Facet.ROOK,
    "Give a warning for each Umbral and Nimbed, Reduced. Too few is a Failure Level; none, and "
    "it does nothing.",
)
DEVOURING = tangle(
    Facet.SIN, "Has 27 uses, less its first Umbral's Boon, and must then be reloaded."
)
DANGEROUS = tangle(
    Facet.TRIAL, "Wounds its holder for the summed Scores of its Umbrals and Nimbeds, Unsoakable."
)
PRUDENCE = tangle(
    Facet.VIRTUE,
    "Needs a Reserve card for each Umbral and Nimbed; the wrong suit is a Failure Level.",
)
NARRATIVES = tangle(Facet.WYRD, "The Yarn-Teller draws a card for each Umbral and Nimbed.")
SPACE = tangle(
    Facet.YONDER, "Needs room: a minimum Range of its Umbrals' and Nimbeds' Draws, in metres."
)
DYNAMIC = tangle(
    Facet.ZEAL, "Spend its Umbrals' and Nimbeds' Scores in Pips on moving, or take a Failure Level."
)

FUMBLING = tangle(
    Facet.GOSSAMER, "A minimum roll Fumbles, and each Umbral and Nimbed adds its own Fumble."
)
remind(FUMBLING, EVERY_USE)


@use_hooks.shape_test.on(FUMBLING)
def fumble_on_a_minimum(held: Tangle, test: AnyTest, use: Use, account: Account) -> AnyTest:
    if isinstance(test, DiceTest | ValueTest) and held.source is use.sources[0] and not held.hitch:
        return replace(test, luck=replace(test.luck, fumbling=True))
    return test
