"""The Traumas of Hearts."""

from collections.abc import Iterator

from t13book.character.model import edits, figure_hooks
from t13book.character.model.held import Trauma
from t13book.character.purchases import Purchase
from t13book.character.social import bonds
from t13book.character.stress import distresses, stress
from t13book.combat.harm.summoning import fresh
from t13book.combat.wounds import trauma_cards
from t13book.combat.wounds.trauma_cards import Case, Way
from t13book.core.names import whole
from t13book.core.words import counted
from t13book.effects.traumas.shared import (
    annex_relief,
    drawn,
    hitch,
    purchase,
    relief,
    summoned_level,
    trauma,
    use_points,
)
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice, Roller
from t13book.rules.wounds import WoundLevel

ROMANCE = trauma(
    "AH",
    "They and someone else may grow closer, both ways, by one step for each point of Stress that "
    "this Relieves. It may begin a Plot about the two of them.",
)
bonds.romantic.set(ROMANCE)
ROMANCE.used_through(bonds.grow_closer)
trauma(
    "2H",
    "All their Stress is Relieved, and becomes the Bane of a Burnt-Out Hitch. It disables from one "
    "Annex to all of them, as the table agrees.",
    hitch("Burnt-Out"),
    clears=True,
)
trauma(
    "3H",
    "They need answers. Each Annex may be Relieved of its Stress, which becomes the Difficulty of "
    "a question from that Annex's Facets.",
    annex_relief("Take on a question", "Set a question from {annex}, of Difficulty {stress}."),
)
trauma("4H", "The truth is hard to bear. Lying Relieves 1 Stress.", relief("Tell a lie"))
trauma(
    "5H",
    "What they find funny changes, by one taste for each Annex that is Relieved of its Stress. "
    "Laughing or groaning by the new tastes Relieves 1 Stress.",
    annex_relief("Change a comic taste", "Agree a new comic taste, to suit {annex}."),
    relief("Laugh or groan"),
)
NIGHTMARES = trauma(
    "6H",
    "They have bad dreams. All their Stress is Relieved, and makes a recurring nightmare for each "
    "5 points of it, rounding up.",
    clears=True,
)


@trauma_cards.on_landing.on(NIGHTMARES)
def dream(held: Trauma, case: Case) -> None:
    count = counted(-(-case.points // 5), "recurring nightmare")
    case.say(f"{case.points} Stress makes {count}, for the table to describe.", prompt=True)


def _strain(case: Case) -> Iterator[Way]:
    def strain(die: str) -> None:
        case.relieve(1)
        case.patient.accept(stress.strain(case.sheet, die))

    if stress.total(case.sheet):
        dice = {die: die for die in stress.own_dice(case.sheet)}
        yield Way("Strain a die", "Relieves 1 Stress, for 1 Strain.", strain, "Die", dice)


BEAST = trauma(
    "7H",
    "Instinct takes over. They gain no Stress from what needs thought, such as their Hitches, "
    "though emotions still reach them. Only Straining Relieves them: 1 Stress Strains any die.",
    _strain,
)
figure_hooks.instinctive.set(BEAST)
GIFTED = trauma(
    "8H",
    "It unlocks a gift. They have one more Annex slot while the Trauma lasts, and may spend their "
    "Stress as Chi on that Annex and its Proficiencies.",
    purchase(Purchase.ANNEX, Purchase.PROFICIENCY),
)
figure_hooks.annex_slots.give(GIFTED, lambda _: 1)


def _tempt_fate(case: Case) -> Iterator[Way]:
    def bank(given: str) -> None:
        rolled = whole(given, "The d6", 1, 6) if given else Roller(case.seed).roll(Dice(1, 6))[0]
        more = reduce_whole(case.relieve())
        banked = case.points + more
        due = min(rolled, banked)
        case.keep(banked - due)
        case.say(f"That banks {more} more, making {banked}. The d6 shows {rolled}.")
        levels = counted(due, "Failure Level")
        case.say(f"Put {levels} on their last, present or next Action.", prompt=True)
        case.say(f"The bank holds {case.points}." if case.points else "Their bad luck is over.")

    if case.points:
        terms = "Relieves all Stress and banks it, Reduced. Then 1d6 Failure Levels fall due."
        yield Way("Bank more bad luck", terms, bank, "Real d6", blank="roll")


UNLUCKY = trauma(
    "9H",
    "All their Stress is Relieved, and is banked, Reduced, as Failure Levels. They may bank more "
    "Stress at any time, but then 1d6 of those Levels fall on an Action. It ends with the bank.",
    _tempt_fate,
    clears=True,
)


@trauma_cards.on_landing.on(UNLUCKY)
def bank_bad_luck(held: Trauma, case: Case) -> None:
    levels = reduce_whole(case.points)
    case.say(f"{case.points} Stress, Reduced, banks {counted(levels, 'Failure Level')}.")
    case.keep(levels)


trauma(
    "10H",
    "They are under a delusion, which is often a Hitch. Calling a marvel ordinary, or something "
    "ordinary a marvel, Relieves 1 Stress.",
    hitch("Folly"),
    relief("Mistake what is there"),
)
trauma(
    "JH",
    "They hide how it has changed them. They may spend their Stress as Chi on a mask: an "
    "Alternate, an Annex or a Descendant.",
    purchase(Purchase.ALTERNATE, Purchase.ANNEX, Purchase.DESCENDANT),
)


def _ordinary_wounds(case: Case) -> dict[str, int]:
    """Return where the character's own Wounds are, by label, other than their Traumas."""
    patient = case.patient
    return {patient[n].label: n for n in patient.places() if not patient[n].trauma}


def _deepen(case: Case) -> Iterator[Way]:
    patient = case.patient
    place = next((n for n in patient.places() if patient[n].covers), None)
    if place is None or not distresses.held_stress(case.sheet):
        return

    def deepen(given: str) -> None:
        limit, cover = drawn(case, given), patient[place]
        pips = cover.pips + case.relieve()
        level = summoned_level(pips, WoundLevel.limit_of(limit.face))
        patient[place] = cover.but(pips=pips)
        case.say(f"The cover has {pips} Pips, and the new Limit card is {limit}.")
        if level > cover.level:
            patient.shift(place, level - cover.level)
        case.say("Say whether the cover Festers or Re-opens.", prompt=True)

    terms = "Relieves all Stress, as more Pips. A higher Limit card can make it worse."
    yield Way("Move Stress onto the cover", terms, deepen, "Limit card", blank="drawn")


CLOAKING = trauma(
    "QH",
    "A new Wound covers their worst, which does nothing and cannot be treated until the cover "
    "heals. The cover's Pips are the Stress that it Relieves, and a drawn card is its Limit.",
    _deepen,
)


@trauma_cards.on_landing.on(CLOAKING)
def cloak(held: Trauma, case: Case) -> None:
    patient, pips, wounds = case.patient, case.points, _ordinary_wounds(case)
    if not (wounds and pips):
        case.say("It takes both a Wound and some Stress to make a cover, so none is made.")
        return
    place = max(wounds.values(), key=lambda n: (patient[n].level, patient[n].pips))
    limit, old = drawn(case, ""), patient[place]
    use_points(case, pips)
    level = summoned_level(pips, WoundLevel.limit_of(limit.face))
    patient[place] = fresh(level, pips, limit.suit).but(covers=old)
    case.say(f"With {limit} as its Limit card, {patient[place]} covers {old}.")
    patient.bite_at_once(place)


def _mend(case: Case) -> Iterator[Way]:
    def lower_wound(place: int) -> None:
        use_points(case, case.patient[place].level.base_pips)
        case.patient.shift(place, -1)

    def lower_bane(index: int) -> None:
        held = case.sheet.character.hitches[index]
        use_points(case, held.bane)
        after = edits.put(case.sheet.character, ("hitches", index, "bane"), held.bane - 1)
        case.patient.sheet = case.sheet.showing(after)
        case.say(f"“{held.name}” falls to Bane {held.bane - 1}.")

    wounds = {
        label: place
        for label, place in _ordinary_wounds(case).items()
        if case.patient[place].level.base_pips <= case.points
    }
    if wounds:
        yield Way("Lower a Wound", "A level costs its Base Pips.", lower_wound, "Wound", wounds)
    hitches = enumerate(case.sheet.character.hitches)
    banes = {held.name: n for n, held in hitches if 1 < held.bane <= case.points}
    if banes:
        yield Way("Lower a Bane", "A point costs the present Bane.", lower_bane, "Hitch", banes)


trauma(
    "KH",
    "It does some good. They may spend their Stress as Chi on healing Wounds or lowering Banes.",
    _mend,
)
