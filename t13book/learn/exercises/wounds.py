"""Questions on summoning Wounds, defending and healing."""

from random import Random

from t13book import combat
from t13book.core.words import listed
from t13book.learn import tables
from t13book.learn.exercises.question import Part, Question, choice, last
from t13book.learn.glossary.examples.combat import wounded
from t13book.rules.cards import Card, Suit
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.stakes import HIGH, LOW, MEDIUM
from t13book.rules.wounds import WoundLevel, WoundState

_RED = (Suit.DIAMONDS, Suit.HEARTS)
_LEVELS = list(WoundLevel)


def _hand(random: Random, size: int, faces: range, suits: tuple[Suit, ...]) -> list[Card]:
    """Deal cards of different faces, lowest first, so that nothing matches or ties by face."""
    return [Card(face, random.choice(suits)) for face in sorted(random.sample(faces, size))]


def summoning(random: Random) -> Question:
    hand = _hand(
        random, random.randint(2, 3), range(2, 14), (*_RED, Suit.CLUBS, *[Suit.SPADES] * 3)
    )
    hit, top = combat.summon(hand, HIGH), hand[-1]
    limit, paid = WoundLevel.limit_of(top.face), last(hit.steps, "Summoning")
    trumped = {WoundLevel.limit_of(top.pips(Suit.SPADES)): "A Trump never raises the Limit."}
    unlimited = {combat.summon_by(chi=hit.pips).level: "The Pips would pay, but the Limit forbids."}
    return Question(
        "These cards arrive undefended, at High Stakes.",
        (
            choice("The Limit", limit, last(hit.steps, "Wound Limit"), _LEVELS[1:], trumped),
            Part(
                "Total Pips", hit.pips, paid, slips={sum(c.face for c in hand): "Each ♠ gains 2."}
            ),
            choice(
                "The Wound", hit.level, paid, _LEVELS, {limit: "It must be paid for.", **unlimited}
            ),
        ),
        hit.steps,
        {"Attack": hand},
        tables.wounds([HIGH]),
    )


def stakes(random: Random) -> Question:
    hand = [*_hand(random, 1, range(2, 10), _RED), *_hand(random, 1, range(10, 15), _RED)]
    medium, low = (combat.summon(hand, one) for one in (MEDIUM, LOW))
    high = {combat.summon(hand, HIGH).level: "That is at High Stakes, where Wounds are cheaper."}
    return Question(
        "The same attack lands in a brawl at Medium Stakes, and in a sparring match at Low.",
        (
            choice("At Medium Stakes", medium.level, medium.steps[-1], _LEVELS, high),
            choice("At Low Stakes", low.level, low.steps[-1], _LEVELS, high),
        ),
        (*medium.steps, low.steps[-1]),
        {"Attack": hand},
        tables.wounds([MEDIUM, LOW]),
    )


def dodge(random: Random) -> Question:
    attack = _hand(random, 2, range(2, 9), (Suit.DIAMONDS, Suit.SPADES))
    played = _hand(random, 1, range(5, 15), (Suit.HEARTS, Suit.CLUBS, Suit.CLUBS))
    met = combat.defend("dodge", played, against=attack, seed=0)
    _played, compared, *_ = (step for step in met.steps if step.rule == "Dodge")
    own, needed = played[0].pips(Suit.CLUBS), sum(card.pips(Suit.SPADES) for card in attack)
    singly = {len(attack): "A Dodge that falls short can still pay for single cards."}
    return Question(
        "Mara Dodges. If she cannot avoid it all, she avoids the highest card that she can.",
        (
            Part("Her Pips", own, compared, slips={played[0].face: "♣ is Trump in defence."}),
            Part(
                "Pips needed",
                needed,
                compared,
                slips={sum(c.face for c in attack): "Each ♠ gains 2."},
            ),
            Part("Cards that get past", len(met.passed), last(met.steps, "Dodge"), slips=singly),
        ),
        met.steps,
        {"Attack": attack, "Dodge": played},
    )


def soak(random: Random) -> Question:
    attack = _hand(random, 4, range(6, 15), _RED)
    played = attack.pop(random.choice([1, 2]))
    attack = [*_hand(random, random.randint(0, 1), range(2, 6), _RED), *attack]
    met = combat.defend("soak", [played], against=attack, armour="steel plate", seed=0)
    outside = [card for card in attack if card in met.passed]
    below = {len(met.stalled) + len(outside): "A card outside the layer's range never Stalls."}
    wrong = [met.taken, (*outside, *met.taken), (*outside, played), (*met.stalled, *outside)]
    among = sorted({listed(cards) for cards in (met.passed, *wrong)} | {"Nothing"})
    copies = "The armour keeps the higher cards. A copy of the Soak card passes for each."
    return Question(
        "Steel plate Soaks cards of 6 to 14 Pips. Its wearer plays one card.",
        (
            Part("Cards that Stall", len(met.stalled), last(met.steps, "Stalled"), slips=below),
            choice(
                "What passes inward",
                listed(met.passed),
                last(met.steps, "Soak"),
                among,
                dict.fromkeys(map(listed, wrong[:2]), copies),
            ),
        ),
        met.steps,
        {"Attack": attack, "Soak": [played]},
    )


def chi(random: Random) -> Question:
    level, levels = WoundLevel(random.randint(3, 5)), random.randint(2, 3)
    hero = wounded(DEFAULT_RULES, str(level), level.base_pips, "fresh").edit(type="Hero", chi=60)
    change, target = combat.lower_with_chi(hero, 0, levels), level.shifted(-levels)
    slips = {
        level.base_pips: "That is only the first level down. Pay for each.",
        level.base_pips - target.base_pips: "Pay each level's whole cost, not the difference.",
    }
    paid = hero.chi - change.sheet.chi
    aim = f"bring it down to {target}" if target else "be rid of it altogether"
    return Question(
        f"Mara, now a Hero, takes a {level} Wound. She spends Chi to {aim}.",
        (Part("Chi spent", paid, last(change.steps, "Chi"), slips=slips),),
        change.steps,
        table=[{"Wound": str(one), "Base Pips": one.base_pips} for one in _LEVELS[1:]],
    )


def first_aid(random: Random) -> Question:
    state = random.choice([WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING])
    pips, hand = random.randint(8, 11), _hand(random, 2, range(3, 15), _RED)
    sheet = wounded(DEFAULT_RULES, "maiming", pips, state)
    planned, tried = combat.plan(sheet, 0, "first-aid"), combat.treat(sheet, 0, "first-aid", hand)
    after, ends = tried.sheet.wounds[0], ("Treated", "Crippling")
    added, compared, ended = tried.steps[:3]
    total, faces = sum(card.pips(Suit.HEARTS) for card in hand), sum(card.face for card in hand)
    return Question(
        f"Mara has a Maiming Wound of {pips}♦, which is {state}. A friend tries First-Aid.",
        (
            Part("Pips played", total, added, slips={faces: "♥ is Trump for healing."}),
            Part("Difficulty", int(planned.difficulty), compared, slips={pips: f"It is {state}."}),
            choice("The Wound after", ends[after.state is not WoundState.TREATED], ended, ends),
        ),
        tried.steps,
        {"First-Aid": hand},
    )
