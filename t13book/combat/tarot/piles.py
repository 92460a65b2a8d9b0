"""Putting a Wyrd Tarot card on someone, turning it up, and taking it off."""

from collections.abc import Iterable
from typing import Any

from t13book.character.figures import tarot
from t13book.character.figures.tarot import RULE, Dealt
from t13book.character.model.character import Character
from t13book.character.model.laid_cards import LaidCard, Lying
from t13book.combat.state import fight_hooks, monster_hooks
from t13book.combat.state.play import Play, task
from t13book.core.decisions import REFEREE
from t13book.core.hooks import Holdings
from t13book.rules.cards import PACK, Card, card
from t13book.rules.house import TarotUse


def rewrite(run: Play[Any], name: str, character: Character) -> None:
    run.put(name, sheet=run.who(name).sheet.showing(character))


def _add(run: Play[Any], name: str, laid: LaidCard) -> None:
    """Past a pack's worth of cards, the oldest goes."""
    character = run.who(name).sheet.character
    covered = tarot.top(character, laid.second, laid.on) if laid.piled else None
    if covered and covered.reserve:
        purpose = tarot.opens_reserve.first(Holdings([tarot.dealt(covered)]))
        if purpose and purpose.fragile:
            character = tarot.amended(character, covered, reserve=(), planners=())
            run.say(f"Covering it empties {name}'s {purpose.name}.", RULE)
    rewrite(run, name, character.but(tarot=(*character.tarot, laid)[-len(PACK) :]))


def leave_waiting(held: Dealt, run: Play[Any], name: str) -> None:
    """Leave a 2 to 10 on someone, for their next roll or Action that it fits."""
    _add(run, name, held.laid.but(second=False))


def spend(run: Play[Any], name: str, held: Dealt) -> None:
    rewrite(run, name, held.spent(run.who(name).sheet.character))


def lapse(run: Play[Any], name: str) -> None:
    """Take off the cards that are still waiting on someone, as their Scene is over."""
    character = run.who(name).sheet.character
    lasting = tuple(laid for laid in character.tarot if not laid.waiting)
    if lasting != character.tarot:
        rewrite(run, name, character.but(tarot=lasting))


def remove(character: Character, laid: LaidCard) -> Character:
    """Take a card off. A second pile goes with the last card that gave it."""
    character = tarot.without(character, laid)
    here = [other for other in character.tarot if other.on == laid.on]
    if any(tarot.bears(other, tarot.opens_pile) for other in here):
        return character
    left = (other for other in character.tarot if not (other.second and other in here))
    return character.but(tarot=tuple(left))


def is_sealed(character: Character, on: str = "") -> bool:
    return tarot.bears(tarot.top(character, on=on), tarot.seals_pile)


def reserve(run: Play[Any], name: str, laid: LaidCard, cards: Iterable[Card], by: str = "") -> None:
    """Put copies of cards in the Reserve that `laid` opens. `by` gave them from their Hand."""
    added = (*laid.reserve, *(card(one.code) for one in cards))[-len(PACK) :]
    planners = (*laid.planners, by) if by else laid.planners
    character = run.who(name).sheet.character
    rewrite(run, name, tarot.amended(character, laid, reserve=added, planners=planners))


def notice_reading(run: Play[Any], player: str) -> None:
    """Let each Monster who is there answer someone else's Wyrd Tarot or Yarn."""
    near = run.nearby(player) if player in run.board.combatants else run.board.combatants
    for seat in run.board.monsters():
        if seat.name in near:
            monster_hooks.on_card_read.each(seat.sheet, run, seat.name)


@task
def lay_card(
    run: Play[Any], player: str, name: str, code: str, crossed: int, lying: str, on: str = ""
) -> None:
    """Play a copy of a card on `name`, or `on` a Descendant. `player` need not be at the table."""
    laid = LaidCard().but(card=card(code), crossed=bool(crossed), lying=Lying(lying), by=player)
    laid = laid.but(on=on) if on else laid
    held, character = tarot.dealt(laid), run.who(name).sheet.character
    notice_reading(run, player)
    who = "The Referee" if player == REFEREE else player
    target = "themselves" if name == player else name
    target = f"{name}'s {on}" if on else target
    if run.board.rules.wyrd_tarot is not TarotUse.APPLIED:
        text = f"{who} plays {held.name} on {target}. {held.text}"
        run.say(text, RULE, "wyrd_tarot", prompt=True)
    elif laid.lying is Lying.PROMISED:
        _add(run, name, laid)
        run.say(f"{who} promises {name} {held.name}, for when they next meet.", "Promise")
    elif is_sealed(character, on):
        run.say(
            f"{on or name}'s pile takes no cards until a Crisis, so {player}'s does nothing.", RULE
        )
    else:
        # A friend keeps a second pile open, and a foe covers the card that gives it.
        friend = run.board.combatants.get(player)
        if friend and friend.team == run.who(name).team:
            laid = laid.but(second=tarot.bears(tarot.top(character, on=on), tarot.opens_pile))
        if laid.lying is Lying.FACE_DOWN:
            _add(run, name, laid)
            run.say(f"{who} plays a Wyrd Tarot card face down on {target}.", RULE)
        else:
            _take_effect(run, name, laid, f"{who} plays {held.name} on {target}.")


def _take_effect(run: Play[Any], name: str, laid: LaidCard, how: str) -> None:
    held, character = tarot.dealt(laid), run.who(name).sheet.character
    effects = Holdings([held])
    if run.heard:
        acts = fight_hooks.on_laid.held_by(effects)
        run.say(f"{how} {held.text}", RULE, prompt=laid.waiting and not acts)
    if tarot.bears(laid, tarot.seals_pile):
        loose = tuple(other for other in character.tarot if not other.piled or other.on != laid.on)
        rewrite(run, name, character.but(tarot=loose))
        laid = laid.but(second=False)
    if laid.piled:
        _add(run, name, laid)
    fight_hooks.on_laid.each(effects, run, name)


@task
def turn_up(run: Play[Any], name: str) -> None:
    """Turn up the face-down card on top of someone's pile, if there is one."""
    character = run.who(name).sheet.character
    laid = tarot.face_down(character)
    if laid and laid.card and run.board.rules.wyrd_tarot is TarotUse.APPLIED:
        rewrite(run, name, tarot.without(character, laid))
        laid = laid.but(lying=Lying.FACE_UP)
        how = f"The face-down card on {laid.on or name} is {tarot.dealt(laid).name}."
        _take_effect(run, name, laid, how)


def keep_promises(run: Play[Any], name: str) -> None:
    """Play each card that was promised to someone by another who is now at the table."""
    for laid in run.who(name).sheet.character.tarot:
        if laid.lying is Lying.PROMISED and laid.card and laid.by in run.board.combatants:
            rewrite(run, name, tarot.without(run.who(name).sheet.character, laid))
            code, crossed = laid.card.code, int(laid.crossed)
            run.then(lay_card, laid.by, name, code, crossed, Lying.FACE_UP.value, laid.on)
