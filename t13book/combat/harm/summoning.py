"""Turning the cards that arrive into Wounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from t13book.character.model.condition import Wound, worst
from t13book.combat.state.strike import Hit, Strike, highest_first, total
from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.records import record
from t13book.core.steps import Step
from t13book.core.words import counted, listed, number, signed
from t13book.draw.html import Explained
from t13book.rules.cards import Card, Cards, Suit
from t13book.rules.cards import cards as read_cards
from t13book.rules.house import HouseRules, Rules, house_rules
from t13book.rules.stakes import EXTREME, SIX_STAKES, Stakes
from t13book.rules.sway.currencies import as_chi
from t13book.rules.testing.modifiers import check_choices
from t13book.rules.wounds import WoundLevel, WoundState

_BLANK = Wound.of(level="distract", state="fresh")
_MOST_IN_A_VOLLEY = 13


@record
class Summoning(Explained):
    """The Wounds that some cards summon, worst first, and the Pips that paid for them."""

    wounds: tuple[Wound, ...]
    pips: int
    steps: tuple[Step, ...]
    played: tuple[Card, ...] = ()

    @property
    def level(self) -> WoundLevel:
        return worst(self.wounds)

    @property
    def ruling(self) -> str:
        """The house rule that decided it, if one did."""
        return next((step.ruling for step in self.steps if step.ruling), "")

    def headline(self) -> str:
        return listed(self.wounds) or "Unwounded"

    def piles(self) -> dict[str, tuple[Card, ...]]:
        return {"Played": self.played}


@record
class Terms:
    """Everything but the cards that decides a summoning.

    Attributes:
        costs: Pips paid from the total first.
        shift: Levels added to the Limit.
        worse: Levels added to the Wound once it is summoned.
        die: The Stakes' die, which each card already includes.
        at_least_distract: A Distract gets through whatever the cards come to.
        volley: The Pips buy as many Wounds of the highest level as they can.
        limit: The Wound Limit, in place of the Limit card's.
    """

    stakes: Stakes
    rules: HouseRules
    costs: int = 0
    shift: int = 0
    worse: int = 0
    die: int = 0
    at_least_distract: bool = False
    volley: bool = False
    limit: WoundLevel | None = None


def terms_of(strike: Strike, rules: HouseRules) -> Terms:
    s, stakes, shift = strike, strike.stakes, strike.shift
    # No Stakes make Wounds cheaper than Extreme do, so any further step raises the Limit.
    for _ in range(s.deeper):
        if stakes in SIX_STAKES[: SIX_STAKES.index(EXTREME)]:
            stakes = SIX_STAKES[SIX_STAKES.index(stakes) + 1]
        else:
            shift += 1
    return Terms(
        stakes,
        rules,
        s.owed,
        shift,
        s.worse,
        s.die,
        s.at_least_distract,
        s.attack.volley,
        s.attack.limit,
    )


@lru_cache(maxsize=1024)
def fresh(level: WoundLevel, pips: int, suit: Suit | None) -> Wound:
    return _BLANK.but(level=level, pips=pips, suit=suit, state=WoundState.FRESH)


def summoned(
    hits: Sequence[Hit], terms: Terms, split: bool = False, limit_card: Hit | None = None
) -> Summoning:
    """Summon from attack cards. With `split`, spare Pips buy lesser Wounds."""
    if terms.rules.wounds_per_card and len(hits) > 1:
        result = _card_by_card(hits, terms)
    elif hits:
        result = _together(hits, terms, split, limit_card or highest_first(hits)[0])
    else:
        result = Summoning((), 0, (Step("No card arrives.", "Summoning"),))
    if result.wounds or not terms.at_least_distract:
        return result
    suit = highest_first(hits)[0].card.suit if hits else None
    wound = fresh(WoundLevel.DISTRACT, WoundLevel.DISTRACT.base_pips, suit)
    step = Step(f"This attack cannot be stopped altogether: {wound} gets through.", "Distract")
    return Summoning((wound,), result.pips, (*result.steps, step))


def _card_by_card(hits: Sequence[Hit], terms: Terms) -> Summoning:
    steps = [Step("Each card summons a Wound of its own.", "Summoning", "wounds_per_card")]
    wounds: list[Wound] = []
    owed = terms.costs
    for hit in reversed(highest_first(hits)):
        paid = min(owed, hit.pips)
        hit_together = _together([hit], replace(terms, costs=paid), False, hit)
        wounds = [*hit_together.wounds, *wounds]
        steps = [*steps, *hit_together.steps]
        owed = owed - paid
    return Summoning(tuple(wounds), max(total(hits) - terms.costs, 0), tuple(steps))


def _limit(top: Hit, terms: Terms) -> tuple[WoundLevel, Step]:
    if terms.limit is not None:
        return terms.limit, Step(f"The bid makes the Limit {terms.limit}.", "Wound Limit")
    trump = top.card.suit is Suit.SPADES
    face = top.card.pips(Suit.SPADES) if terms.rules.trump_raises_limit else top.card.face
    lift = terms.die if terms.stakes.die_lifts_limit else 0
    plain = WoundLevel.limit_of(face + lift)
    text = f"The Limit card is {top}"
    if face != top.card.face:
        text += f", a Trump that counts as {face}"
    if lift:
        text += f", {face} + {lift} on the die"
    text += f", which allows {plain} at most"
    shift = terms.shift + terms.stakes.limit_shift
    limit = plain.shifted(shift)
    if terms.at_least_distract:
        limit = max(limit, WoundLevel.DISTRACT)
    if shift:
        text += f"; shifted by {signed(shift)}, {limit}"
    counted_as = top.card.face if terms.rules.trump_raises_limit else top.card.pips(Suit.SPADES)
    matters = trump and WoundLevel.limit_of(counted_as + lift) is not plain
    return limit, Step(f"{text}.", "Wound Limit", "trump_raises_limit" if matters else "")


def _afforded(pips: int, limit: WoundLevel, stakes: Stakes) -> WoundLevel:
    level = limit
    while stakes.cost(level) > pips:
        level = level.shifted(-1)
    return level


def _together(hits: Sequence[Hit], terms: Terms, split: bool, top: Hit) -> Summoning:
    stakes, suit = terms.stakes, top.card.suit
    pips = max(total(hits) - terms.costs, 0)
    sums = " + ".join(str(hit.pips) for hit in hits)
    if terms.costs:
        sums += f" {'−' if terms.costs > 0 else '+'} {abs(terms.costs)}"
    limit, limit_step = _limit(top, terms)
    level = _afforded(pips, limit, stakes)
    text = counted(pips, "Pip")
    if total(hits) < terms.costs:
        text = f"{sums} leaves {text}"
    elif len(hits) > 1 or terms.costs:
        text = f"{sums} = {text}"
    text += f". At {stakes} Stakes that"
    text += f" pays for {level} ({stakes.cost(level)})" if level else " summons no Wound"
    if level < limit:
        dearer = level.shifted(1)
        text += f"{', but is' if level else ': it is'} short of {dearer} ({stakes.cost(dearer)})"
    steps = [limit_step, Step(f"{text}.", "Summoning")]
    wounds = [fresh(level, pips, suit)] if level else []
    parts = _split(level, pips, stakes) if split else []
    count = min(pips // stakes.cost(level), _MOST_IN_A_VOLLEY) if level and terms.volley else 1
    if count > 1:
        cost = stakes.cost(level)
        wounds = [fresh(level, pips - cost * (count - 1), suit)]
        wounds += [fresh(level, cost, suit)] * (count - 1)
        steps.append(Step(f"Being aimed, it buys {count} such Wounds.", "Style Reserve"))
    elif len(parts) > 1:
        wounds = [fresh(part, amount, suit) for part, amount in parts]
        steps.append(Step(f"The spare Pips buy lesser Wounds: {listed(wounds)}.", "Spare Pips"))
    for levels, cause, rule in (
        (int(stakes.paradox), "Paradoxical Stakes raise", "Stakes"),
        (terms.worse, "A Nimbed raises", "Nimbed"),
    ):
        if levels and wounds and wounds[0].level < WoundLevel.CARNAGE_PLUS:
            wounds[0] = wounds[0].but(level=wounds[0].level.shifted(levels))
            steps.append(Step(f"{cause} it to {wounds[0].level}.", rule))
    for hit in hits:
        if stakes.paradox and hit.card.joker:
            wounds.append(fresh(WoundLevel.DISTRACT, WoundLevel.DISTRACT.base_pips, None))
            steps.append(Step("The Joker adds a free Distract.", "Stakes"))
    return Summoning(tuple(wounds), pips, tuple(steps))


def _split(level: WoundLevel, pips: int, stakes: Stakes) -> list[tuple[WoundLevel, int]]:
    parts: list[tuple[WoundLevel, int]] = []
    while level:
        parts.append((level, stakes.cost(level)))
        pips -= stakes.cost(level)
        level = _afforded(pips, level.shifted(-1), stakes)
    return [*parts[:-1], (parts[-1][0], parts[-1][1] + pips)] if parts else []


def trump_step(hits: Sequence[Hit]) -> list[Step]:
    """Point out the Spades, if there are any."""
    spades = [hit.card for hit in hits if hit.card.suit is Suit.SPADES]
    sums = listed(f"{card} is {card.face} + 2 = {card.face + 2}" for card in spades)
    return [Step(f"Spades are Trump for attacks: {sums}.", "Trump")] if spades else []


def summon(
    cards: Cards, stakes: str | Stakes = "high", *, split: bool = False, **adjustments: Any
) -> Summoning:
    """Return the Wounds that cards summon when nothing defends against them.

    Args:
        split: Spend spare Pips on lesser Wounds instead of leaving them on the first.
        **adjustments: Any of those below.
        costs: Pips owed for Range, Magic and further targets.
        size_shift: Pips added to each card.
        limit_shift: Levels added to the Limit: 1 when Destructive, −1 for a Splash.
        die: The real d6, at Stakes that roll one.
        seed: Makes that die repeatable.
        rules: The house rules.

    >>> import t13book as t13
    >>> hit = t13.summon("AS JD", stakes="high")
    >>> hit.level, hit.pips
    (Carnage, 27)
    """
    # `ipywidgets.interact` wants a control for every named parameter, and fails on a None.
    check_choices(adjustments, _adjusted)
    return _adjusted(read_cards(cards), Stakes.parse(stakes), split, **adjustments)


def _adjusted(
    hand: tuple[Card, ...],
    level: Stakes,
    split: bool,
    *,
    costs: int = 0,
    size_shift: int = 0,
    limit_shift: int = 0,
    die: int | None = None,
    seed: int | None = None,
    rules: Rules = None,
) -> Summoning:
    if not hand:
        raise T13Error("Give at least one card, like “AS JD”.")
    if die is not None and not level.pip_die:
        raise T13Error(f"No die is rolled at {level} Stakes.")
    rolled = Chance.seeded(seed).roll(6)[0] if die is None else whole(die, "The die", 1, 6)
    rolled *= level.pip_die
    size = whole(size_shift, "The Size Shift", -1_000_000)
    hits = [Hit(card, n, rolled + level.pip_bonus, size) for n, card in enumerate(hand)]
    steps = trump_step(hits) + stakes_steps(level, rolled)
    if size:
        steps.append(Step(f"Size adds {signed(size)} to each card.", "Size Shift"))
    shift = whole(limit_shift, "The Limit shift", -7, 7)
    terms = Terms(level, house_rules(rules), whole(costs, "The costs"), shift, die=rolled)
    result = summoned(hits, terms, split)
    return replace(result, steps=(*steps, *result.steps), played=hand)


def stakes_steps(stakes: Stakes, die: int) -> list[Step]:
    """Point out what the Stakes add to each card."""
    gains = [f"the d6, which shows {die}"] if die else []
    if stakes.pip_bonus:
        gains.append(counted(stakes.pip_bonus, "Pip"))
    if not gains:
        return []
    return [Step(f"At {stakes} Stakes every card gains {listed(gains)}.", "Stakes")]


def summon_by(
    *,
    chi: int | None = None,
    score: int | None = None,
    stakes: str | Stakes = "high",
    rules: Rules = None,
) -> Summoning:
    """Return the Wound that Chi, or a rolled Score, summons in place of cards.

    >>> from t13book import summon_by
    >>> summon_by(chi=13).level, summon_by(score=13).level
    (Crippling, Flesh)
    """
    if (chi is None) == (score is None):
        raise T13Error("Give either the Chi or the Score.")
    potency, priced = house_rules(rules).potency, Stakes.parse(stakes)
    if score is None:
        pips = whole(chi, "Chi")
        text = f"{number(pips)} Chi stands in for as many Pips"
    else:
        pips = as_chi(whole(score, "The Score"), potency)
        text = f"When the game is {potency}, a Score of {score} is worth {counted(pips, 'Pip')}"
    level = _afforded(pips, WoundLevel.CARNAGE_PLUS, priced)
    bought = f"pays for {level} ({priced.cost(level)})" if level else "summons no Wound"
    steps = [Step(f"{text}. At {priced} Stakes that {bought}.", "Summoning")]
    if level and priced.paradox:
        level = level.shifted(1)
        steps.append(Step(f"Paradoxical Stakes raise it to {level}.", "Stakes"))
    return Summoning((fresh(level, pips, None),) if level else (), pips, tuple(steps))
