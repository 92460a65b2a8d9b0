"""Each Tangle's entry, with the figures that it works out and the prices that it takes."""

from collections.abc import Callable, Iterator

from t13book.character import ledger
from t13book.character.change import Account
from t13book.character.figures.auras import Tangle
from t13book.character.model import figure_hooks
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.uses import claims, use_hooks
from t13book.character.uses.uses import TESTS, Claim, Use
from t13book.combat.harm.summoning import fresh
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.core.hooks import Effect
from t13book.core.steps import Figure, figure
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.entries import remind, tangle
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.level_effects import FUMBLE_CARDS
from t13book.rules.sway.entries import at
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel


def _figures(effect: Effect[Tangle], **work_out: Callable[[Tangle], object]) -> None:
    """Give a Tangle the figures that only its own text names."""
    figure_hooks.own_figures.give(
        effect, lambda held: {name: sums(held) for name, sums in work_out.items()}
    )


def _fails(effect: Effect[Tangle], when: str) -> None:
    """Give a Tangle a Failure Level that the table can claim."""
    remind(effect, lambda held, use: held.auras)

    @use_hooks.claims.on(effect)
    def unmet(held: Tangle, use: Use) -> Iterator[Claim]:
        if held.auras:
            yield Claim(held, held.filled(when), called=held.title, levels=-1, common=True)


def _scores(boons: list[int]) -> int:
    return sum(map(reduce_whole, boons))


def _draws(boons: list[int]) -> int:
    return sum(reduce_whole(reduce_whole(boon)) for boon in boons)


def _few(held: Tangle) -> int:
    return reduce_whole(len(held.auras))


def _costing(column: str, chi: int) -> str:
    return at(column, chi)[0].label


EMOTIONS = tangle(Facet.AWE, "Works only while one of these is felt: {emotions}.")
_figures(
    EMOTIONS,
    emotions=lambda held: listed(
        dict.fromkeys(facet.emotion(1, good) for facet in held.facets for good in (True, False)),
        "or",
    ),
)

COST = tangle(
    Facet.BURDEN,
    "Each use costs {yin} Yin and {yang} Yang: the Draws of its Umbrals and of its Nimbeds.",
)
_figures(COST, yin=lambda held: _draws(held.umbrals), yang=lambda held: _draws(held.nimbeds))


@use_hooks.pay_for_use.on(COST)
def pay_cost(held: Tangle, account: Account) -> Modifier | None:
    if not account.sheet.rules.consequences:
        return None
    short = False
    for store, boons in ((ledger.Store.YIN, held.umbrals), (ledger.Store.YANG, held.nimbeds)):
        if price := _draws(boons):
            account.say(f"The {held.title} of {held.on} takes {price} {store}.", held.rule)
            paid, owed = ledger.spend_tao(account.sheet, price, Reason.USED.of(held.on), store)
            account.take(paid)
            short = short or bool(owed)
    return Modifier(f"The {held.title} is unpaid", held.rule, levels=-1) if short else None


@use_hooks.cannot_pay.on(COST)
def cost_unmet(held: Tangle, sheet: Sheet) -> str:
    if not pay_cost(held, Account(sheet)):
        return ""
    return (
        f"Each use costs {_draws(held.umbrals)} Yin and {_draws(held.nimbeds)} Yang, which "
        f"{sheet.name} cannot pay. Until they gain those or Chi, a use brings a Failure Level."
    )


MEASURES = tangle(Facet.CRAFT, "Needs a measurement, ingredient or tool for each Aura: {auras}.")

PEOPLE = tangle(
    Facet.DOMINION, "Needs a group of {chi} Chi ({group}): its Auras' Scores, summed and Reduced."
)
_figures(
    PEOPLE,
    chi=lambda held: reduce_whole(_scores(held.auras)),
    group=lambda held: _costing("group_size", reduce_whole(_scores(held.auras))),
)

QUESTIONS = tangle(
    Facet.ENIGMA, "Ask {questions}, which is its Auras Reduced, or take a Failure Level."
)
_figures(QUESTIONS, questions=lambda held: counted(_few(held), "question"))
_fails(QUESTIONS, "too few questions are asked")

NOISE = tangle(Facet.FURY, "Is noisy in a different way for each Aura: {auras}.")

FUMBLING = tangle(
    Facet.GOSSAMER, "A minimum roll Fumbles, and so does drawing an Aura's Fumble card: {cards}."
)
_figures(
    FUMBLING, cards=lambda held: listed(map(FUMBLE_CARDS.get, dict.fromkeys(held.facets)), "or")
)


FABRICATIONS = tangle(
    Facet.HERESY, "Can be dispelled at Difficulty {difficulty}: twice its Score, less its Auras'."
)
_figures(
    FABRICATIONS,
    difficulty=lambda held: max(2 * int(held.source.boon.score) - _scores(held.auras), 0),
)

DELAY = tangle(
    Facet.INERTIA,
    "Takes {before} RT before drawing and {after} before playing: the Draws of its Nimbeds and "
    "of its Umbrals.",
)
_figures(DELAY, before=lambda held: _draws(held.nimbeds), after=lambda held: _draws(held.umbrals))


@figure_hooks.rt.on(DELAY, order=-1)
def wait(held: Tangle, rt: Figure) -> Figure:
    chips = rt + _draws(held.auras)
    text = f"The {held.title} makes it {chips}."
    return rt if chips == rt else figure(chips, text, held.rule, *rt.steps)


DURATION = tangle(
    Facet.JEER, "Its effects end after {time}: its Auras' Boons, {chi} Chi, as a Limit Duration."
)
_figures(
    DURATION,
    chi=lambda held: sum(held.auras),
    time=lambda held: _costing("limit_duration", sum(held.auras)),
)

ANSWERS = tangle(
    Facet.KEY,
    "Each Umbral ({umbrals}) asks a question, and a wrong answer is a Failure Level. A right "
    "answer to a Nimbed's ({nimbeds}) cancels one.",
)
remind(ANSWERS, lambda held, use: held.umbrals)


@use_hooks.claims.on(ANSWERS)
def wrong_answers(held: Tangle, use: Use) -> Iterator[Claim]:
    for wrong in range(1, len(held.umbrals) + 1):
        when, called = f"{wrong} more wrong than right", f"{held.title} ×{wrong}"
        yield Claim(
            held, when, way=str(wrong), called=called, levels=-wrong, exclusive="wrong", common=True
        )


STRANGENESS = tangle(
    Facet.LIBERTY, "Describe {oddities}, which is its Auras Reduced, or take a Failure Level."
)
_figures(STRANGENESS, oddities=lambda held: counted(_few(held), "oddity", "oddities"))
_fails(STRANGENESS, "too few oddities are described")

FALLOUT = tangle(
    Facet.MIASMA,
    "Leaves a side-effect worth its Umbrals' Scores, {chi} Chi, and a by-product for each Nimbed: "
    "{nimbeds}.",
)
_figures(FALLOUT, chi=lambda held: _scores(held.umbrals))

INNATE = tangle(
    Facet.NATURE,
    "A Failure Level against an Umbral's Incarna ({incarnas}), and its Nimbeds are always on.",
)
_figures(INNATE, incarnas=lambda held: _incarnas(held.umbral_facets))
_fails(INNATE, "against an Umbral's Incarna")


def _incarnas(facets: list[Facet]) -> str:
    return listed(dict.fromkeys(facet.lore.incarna for facet in facets), "or") or "none"


RESTRICTIONS = tangle(
    Facet.ORTHODOX,
    "A Failure Level on an Umbral's Tests ({tests}), and against a Nimbed's Incarna or Location "
    "({incarnas}).",
)
_figures(
    RESTRICTIONS,
    tests=lambda held: listed(dict.fromkeys(held.umbral_facets), "or") or "none",
    incarnas=lambda held: _incarnas(held.nimbed_facets),
)
_fails(RESTRICTIONS, "against a Nimbed's Incarna or Location")


@use_hooks.penalties.on(RESTRICTIONS)
def restricted_test(held: Tangle, use: Use) -> Iterator[Modifier]:
    if use.kind in TESTS and use.tested in held.umbral_facets:
        yield Modifier(f"The {held.title}, on a Test of {use.tested}", held.rule, levels=-1)


VOLATILE = tangle(
    Facet.PHOENIX,
    "Rolls the die of each Aura ({dice}): a maximum is that Facet's Critical and a minimum its "
    "Failure. With cards, their Critical and Fumble cards do it. Unequal counts lose control.",
)
_figures(VOLATILE, dice=lambda held: listed(map(held.source.block.die, held.auras)))

CONSISTENT = tangle(
    Facet.QUIET,
    "Takes the average on its first {uses} each day, one for each Aura, and then loses 1 more "
    "with every roll.",
)
_figures(CONSISTENT, uses=lambda held: counted(len(held.auras), "use"))

WARNINGS = tangle(
    Facet.ROOK,
    "Give {warnings}, which is its Auras Reduced. Too few is a Failure Level; with none, it does "
    "nothing.",
)
_figures(WARNINGS, warnings=lambda held: counted(_few(held), "warning"))
_fails(WARNINGS, "too few warnings are given")

DEVOURING = tangle(
    Facet.SIN,
    "Has {uses}: 27, less its first Aura's Boon. Then it must consume something worth {reload}: "
    "its Draw and its Auras' Draws.",
)


def uses_in_a_load(held: Tangle) -> int:
    return max(27 - sum(held.auras[:1]), 1)


def reload_cost(held: Tangle) -> int:
    return int(held.source.boon.draw) + _draws(held.auras)


_figures(DEVOURING, uses=lambda held: counted(uses_in_a_load(held), "use"), reload=reload_cost)

DANGEROUS = tangle(
    Facet.TRIAL, "Each use gives its holder an Unsoakable Wound of {pips} Pips: its Auras' Scores."
)
_figures(DANGEROUS, pips=lambda held: _scores(held.auras))


def _danger(held: Tangle) -> WoundLevel:
    """Return the worst Wound that its Pips pay for."""
    paid_for = (level for level in WoundLevel if level.base_pips <= _scores(held.auras))
    return min(max(paid_for), WoundLevel.CARNAGE)


@use_hooks.before_test.on(DANGEROUS)
def hurt_in_a_test(held: Tangle, use: Use, account: Account) -> None:
    if use.sheet.rules.consequences and (level := _danger(held)):
        cause, pips = f"The {held.title} of {held.on}", _scores(held.auras)
        account.take(claims.wounded(account.sheet, level, cause, held.rule, pips))


@fight_hooks.after_use.on(DANGEROUS)
def owe_for_danger(held: Tangle, run: Fight, name: str, bled: int, braved: bool) -> None:
    if run.board.rules.consequences:
        later(held, run, name, hurt_in_a_fight)


@DANGEROUS.step
def hurt_in_a_fight(held: Tangle, run: Fight, name: str) -> None:
    if level := _danger(held):
        run.say(f"{held.on} has the {held.title}.", held.rule)
        verbs.suffer(run, name, [fresh(level, _scores(held.auras), None)])


for _priced in (COST, DANGEROUS):
    remind(_priced, lambda held, use: held.auras and not use.sheet.rules.consequences)

PRUDENCE = tangle(
    Facet.VIRTUE,
    "Needs a Reserve card of each Aura's suit ({suits}). The wrong suit is a Failure Level.",
)
_figures(PRUDENCE, suits=lambda held: listed(facet.suit.symbol for facet in held.facets))
_fails(PRUDENCE, "a Reserve card is of the wrong suit")

NARRATIVES = tangle(Facet.WYRD, "The Yarn-Teller draws a card for each Aura: {auras}.")

SPACE = tangle(
    Facet.YONDER,
    "Needs a Range of at least its Auras' Draws, {metres} m, or else room worth their Scores, "
    "{chi} Chi.",
)
_figures(SPACE, metres=lambda held: _draws(held.auras), chi=lambda held: _scores(held.auras))

DYNAMIC = tangle(
    Facet.ZEAL, "Spend its Auras' Scores, {pips} Pips, on moving, or take a Failure Level."
)
_figures(DYNAMIC, pips=lambda held: _scores(held.auras))
_fails(DYNAMIC, "too little is spent on moving")
