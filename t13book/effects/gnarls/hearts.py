"""The Gnarls of Enigma, Heresy, Jeer, Liberty, Nature and Phoenix."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from t13book.character.change import Account, Change
from t13book.character.figures import gnarls
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.auras import UMBRALS
from t13book.character.figures.gnarls import Hindrance, Knot
from t13book.character.model import edits
from t13book.character.model.character import Descendant, Hitch
from t13book.character.model.kinds import HitchTier
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Claim, Kind, Use
from t13book.combat.attacks.attacks import launch
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE, Option
from t13book.core.documents import Place
from t13book.core.steps import Step
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.effects.entries import gnarl
from t13book.effects.gnarls.shared import hinders, shade
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.cards import Suit
from t13book.rules.dice import Dice, dice_of
from t13book.rules.facets import Facet
from t13book.rules.results import beaten
from t13book.rules.spaces import Gait, metres_moved
from t13book.rules.testing import AnyTest, CardTest, DiceTest, Outcome
from t13book.rules.testing.outcome import comparing
from t13book.rules.testing.pools import PoolDice
from t13book.rules.wounds import Mode

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn


SHADOWS = gnarl(Facet.ENIGMA, "You suffer an Umbral at Boon {bane}.")
gnarls.takes_modifier.set(SHADOWS)
hinders(SHADOWS, lambda knot: Hindrance(shadows=shade(knot)))


@gnarls.wording.on(SHADOWS)
def shadows_text(knot: Knot) -> str:
    brought = UMBRALS[knot.hitch.brings].title
    return knot.repeated(f"Every action has the {brought}, at Boon {knot.boon}.")


DISTORTED = gnarl(
    Facet.HERESY,
    "Messages to and from you can lose {bane} letters, have {marks} words changed and gain "
    "{ruins} more.",
)
gnarls.lasts.set(DISTORTED)


FEELINGS = gnarl(
    Facet.JEER,
    "Onlookers suffer a Psych attack of one card for each Gnarl, with {marks} more Pips.",
)
gnarls.takes_modifier.set(FEELINGS)
gnarls.attacks.set(FEELINGS)
gnarls.outward.set(FEELINGS)


@gnarls.wording.on(FEELINGS)
def feelings_text(knot: Knot) -> str:
    cards = counted(knot.count, "card")
    return f"Onlookers suffer a Psych attack of {cards}, with {knot.score} more Pips."


@fight_hooks.gnarl_attack.on(FEELINGS)
def move_onlookers(knot: Knot, run: Fight, attack: Attack) -> None:
    seen, facet = run.nearby(attack.target), knot.hitch.brings
    if not seen:
        run.say("Nobody is there to see it.", knot.rule)
        return
    kinds = [Option(str(kind), facet.emotion(knot.count, kind)) for kind in (True, False)]
    positive = run.choose(REFEREE, "feeling", "What do onlookers feel?", kinds) == str(True)
    options = [Option("all", "Everyone")] if len(seen) > 1 else []
    options += [Option(f"only {name}", name) for name in seen]
    only = run.choose(REFEREE, "onlooker", "Who sees it?", options).partition(" ")[2]
    first, *rest = [only] if only else seen
    emotion = replace(attack, facet=facet, mode=Mode.PSYCH, feeling=True, positive=positive)
    emotion = replace(emotion, target=first, others=tuple(rest), per_card=knot.score)
    if drawn := run.draw(attack.attacker, knot.count, "for its Feelings"):
        launch(run, emotion, drawn)


CHANCE = gnarl(Facet.LIBERTY, "Subtract the Bane's die from your rolls.")
hinders(CHANCE, lambda knot: Hindrance(minus=(dice_of(knot.boon)[0],), minus_for=(knot.name,)))
gnarls.wording.give(CHANCE, lambda knot: f"Subtract {dice_of(knot.boon)[0]} from your rolls.")


INSTINCT = gnarl(Facet.NATURE, "A set reflex takes over, at Score {bane} or {marks} Pips.")
_REFLEXES = {
    "flinch": "Flinch, and Prepare a Defence",
    "flee": "Flee",
    "fight": "Fight",
    "flirt": "Flirt, as a Psych attack",
    "hide": "Hide",
}


@use_hooks.claims.on(INSTINCT)
def reflex_in_a_test(knot: Knot, use: Use) -> Iterator[Claim]:
    if use.kind in (Kind.DICE, Kind.CARDS):
        does = f"a Score of {knot.boon}" if use.kind is Kind.DICE else f"{knot.score} in Pips"
        claim = Claim(knot, "its reflex takes over", way=knot.address, does=does)
        yield replace(claim, called=f"Instinct of {knot.on}", instead=partial(_by_reflex, knot))


def _by_reflex(knot: Knot, test: AnyTest) -> tuple[AnyTest, Outcome | None]:
    name = f"Instinct of {knot.on}"
    if isinstance(test, CardTest):
        test, pips = replace(test, modifiers=()), knot.score
        texts = (f"The {name} acts with {pips} in Pips.", comparing(pips, test.target))
        steps = tuple(Step(text, knot.rule) for text in texts)
        return test, Outcome(beaten(pips, test.target), pips, test.target, steps)
    assert isinstance(test, DiceTest)
    reflex = PoolDice(f"The {name}", Dice(0, 1, knot.boon), name, fixed="takes over")
    plain = DiceTest((reflex,), test.difficulty, test.method, opponent=test.opponent)
    return replace(plain, harder=test.harder, rules=test.rules), None


@INSTINCT.step
def follow_instinct(knot: Knot, run: Turn, name: str) -> None:
    """Take a Hitch's reflex, with its Marks as Pips. It is chosen once, and then stands."""
    if not run.board.able(name):
        return
    pips, hitch, known = knot.score, knot.address, run.player(name).ongoing.instincts
    options = (Option(key, label) for key, label in _REFLEXES.items())
    prompt = f"What does {hitch} always make {name} do?"
    reflex = known.get(hitch) or run.choose(name, "instinct", prompt, options)
    run.keep(name, instincts=known | {hitch: reflex})
    text = f"{name}'s Instinct is to {reflex}, with the Hitch's Marks: {counted(pips, 'Pip')}."
    run.say(text, knot.rule, prompt=reflex == "hide")
    if pips and reflex != "hide":
        _act_by_reflex(run, name, hitch, reflex, pips)


def _act_by_reflex(run: Turn, name: str, hitch: str, reflex: str, pips: int) -> None:
    from t13book.ordeal.fighting.declaring_attacks import plain_attack
    from t13book.ordeal.fighting.making_attacks import after_attack, carry

    card = verbs.stand_in_card(pips, Suit.DIAMONDS)
    if reflex == "flinch":
        run.build_wall(name, [card], pips)
    elif reflex == "flee":
        metres = metres_moved(pips, run.board.setup.terrain, Gait.FLIGHT)
        run.tell(metres.steps)
        carry(run, name, -int(metres))
    elif foes := run.board.foes(name):
        options = (Option(foe, foe) for foe in foes)
        target = run.choose(REFEREE, "provoker", f"Who set off {hitch}?", options)
        attack = replace(plain_attack(run.board, name, "", target), first_card=pips - card.face)
        if reflex == "flirt":
            attack = replace(attack, facet=Facet.AWE, mode=Mode.PSYCH, positive=True)
        launch(run, attack, (card,))
        run.then(after_attack)


ordeal_hooks.on_trigger.on(INSTINCT, order=2)(partial(later, step=follow_instinct))


BURNING = gnarl(
    Facet.PHOENIX,
    "Burns {marks} Boons, at most {ruins} from each Annex. A character loses {ruins} from a "
    "Facet first, which unjoins.",
)


@use_hooks.trigger_cost.on(BURNING)
def burn(knot: Knot, sheet: Sheet, owned: Descendant | None) -> Change:
    """A character's own Facet burns first. The rest comes from the Annexes."""
    account, facet, ruins = Account(sheet), knot.hitch.facet, knot.draw * knot.count
    rest = knot.score * knot.count
    if ruins and sheet.block.paired and not owned:
        left, rest = max(sheet.block.base(facet) - ruins, 0), rest - ruins
        account.sheet = sheet.showing(edits.lower_alone(sheet.character, facet, left))
        opposite = sheet.character.pairing.opposite(facet)
        account.say(f"{facet} unjoins from {opposite}, and falls to {left}.", "Facet")
    for places in _fuel(account.sheet, knot.hitch, owned):
        rest = _burn_annexes(account, places, rest, max(ruins, 1))
    if rest:
        text = f"No Annex can give the other {counted(rest, 'Boon')}. Say what burns instead."
        account.say(text, knot.rule, prompt=True)
    return account.change()


def _fuel(sheet: Sheet, hitch: Hitch, owned: Descendant | None) -> list[list[Place]]:
    """Return where the Annexes that can burn are. A Quirk comes to a Master Annex last."""
    if not owned:
        return [[("annexes", index) for index in range(len(sheet.character.annexes))]]
    master: Place = ("descendants", sheet.character.descendants.index(owned))
    lesser: list[Place] = [(*master, "annexes", index) for index in range(len(owned.annexes))]
    return [lesser, [master]] if sheet.block.tier(hitch) is HitchTier.QUIRK else [[master, *lesser]]


def _burn_annexes(account: Account, places: list[Place], rest: int, most: int) -> int:
    """Take up to `most` Boons from each Annex, largest first, and return what is still owed."""

    def boon(place: Place) -> int:
        character = account.sheet.character
        holder = edits.part(character, place[:2]) if place[0] == "descendants" else None
        return int(AnnexSheet(account.sheet.block, edits.part(character, place), holder).boon)

    for place in sorted(places, key=boon, reverse=True):
        if taken := min(rest, most, boon(place)):
            annex, rest = edits.part(account.sheet.character, place), rest - taken
            after = edits.put(account.sheet.character, (*place, "burnt"), annex.burnt + taken)
            account.sheet = account.sheet.showing(after)
            account.say(f"{annex.name} burns down to Boon {boon(place)}.", "Gnarl")
    return rest
