"""Filling a Style Reserve and spending it, in an Ordeal or out of one."""

from dataclasses import replace
from typing import Any, NamedTuple

from t13book.character.model.styles import Style
from t13book.character.uses import piles, style_hooks
from t13book.character.uses.style_hooks import RULE, AtOnce, Cards, Spending
from t13book.combat.state.combatant import Reserve
from t13book.combat.state.play import Play, less
from t13book.combat.state.strike import Attack
from t13book.combat.state.table import Table
from t13book.core.words import counted, signed
from t13book.rules.wounds import DamageType


class Gains(NamedTuple):
    """What a Reserve gives to one use. All but its `pips` are for an attack."""

    pips: int = 0
    penetration: int = 0
    damage_choice: tuple[DamageType, ...] = ()
    volley: bool = False

    def shaping(self, attack: Attack) -> Attack:
        """Give an attack everything but the Pips."""
        pierces = attack.penetration + self.penetration
        return replace(
            attack, penetration=pierces, damage_choice=self.damage_choice, volley=self.volley
        )


NO_GAINS = Gains()


def at_once(table: Table, name: str) -> AtOnce:
    return piles.at_once(table.reserve(name), len(table.who(name).prepared))


def pick(run: Play[Any], name: str, topic: str, ready: Cards, most: int, least: int = 0) -> Cards:
    """Have Prepared cards chosen, and taken out of the Reserve."""
    prompt = "Which Prepared cards are played?" if least else "Add Prepared cards?"
    added = run.choose_cards(name, topic, prompt, ready, least, most)
    fewest = at_once(run.board, name).least if added else 0
    if len(added) < fewest:
        prompt = f"The {run.board.style(name)} Style plays at least {fewest}. Which others?"
        owed = fewest - len(added)
        added += run.choose_cards(name, "more reserve", prompt, less(ready, added), owed, owed)
    run.put(name, prepared=less(run.who(name).prepared, added))
    return added


def take_in_hand(run: Play[Any], name: str, style: Style) -> None:
    """Put the Reserve in hand by, with all that it holds, and take up another."""
    seat = run.who(name)
    others = {reserve.style: reserve for reserve in seat.put_by}
    if seat.prepared or seat.reserve.pips:
        was = run.board.style(name)
        others[was] = replace(seat.reserve, style=was, cards=seat.prepared)
    taken = others.pop(style, Reserve(style))
    put_by = tuple(others.values())
    run.put(name, reserve=replace(taken, cards=()), prepared=taken.cards, put_by=put_by)


def end_round(run: Play[Any], name: str) -> None:
    """Empty each of someone's Reserves that does not outlast the Round."""
    seat = run.who(name)
    if not style_hooks.lasts.held_by(run.board.reserve(name)):
        run.empty_reserve(name)
    lasting = (kept for kept in seat.put_by if style_hooks.lasts.held_by(seat.styled(kept.style)))
    run.empty_put_by(name, tuple(lasting))


def fill(run: Play[Any], name: str, fresh: Cards) -> None:
    """Let a Style act on cards that have just joined its Reserve."""
    seat = run.who(name)
    if not fresh or run.board.style(name) is Style.PLAIN:
        return
    run.set_reserve(name, filled=seat.reserve.filled + len(fresh))
    for filling in style_hooks.filling.each(run.board.reserve(name), seat.prepared, fresh):
        run.put(name, prepared=less(seat.prepared, filling.discarded))
        run.discard(filling.discarded)
        if filling.banked:
            run.bank(name, filling.banked)
        if filling.bricks:
            run.build_wall(name, filling.bricks, filling.walled)


def allows(table: Table, spending: Spending) -> bool:
    return all(style_hooks.allows.each(table.reserve(spending.who), spending))


def expected(table: Table, spending: Spending) -> tuple[int, int]:
    """Return what a use gains on its Prepared cards, and the banked Pips that it takes."""
    style = table.reserve(spending.who)
    on_cards = sum(style_hooks.card_pips.each(style, spending)) * len(spending.cards)
    released = style_hooks.releases.first(style, spending)
    return on_cards, table.who(spending.who).reserve.pips if released else 0


def settle(run: Play[Any], spending: Spending) -> Gains:
    """Settle a use with the Reserve, which its cards have left already."""
    name = spending.who
    called, style = run.board.style(name), run.board.reserve(name)
    on_cards, banked = expected(run.board, spending)
    if on_cards:
        run.say(f"The {called} Style gives its cards {signed(on_cards)} Pips.", RULE)
    if banked:
        run.set_reserve(name, pips=0)
        run.say(f"The {called} Reserve adds the {counted(banked, 'Pip')} that it banked.", RULE)
    if not (spending.cards or banked):
        return NO_GAINS
    pierces = sum(style_hooks.penetration.each(style, spending))
    if pierces:
        run.say(f"The {called} Style gives {pierces} Penetration.", RULE)
    for held, text in style_hooks.reminder.named(style, spending):
        run.say(f"{held.title}: {text}", RULE, prompt=True)
    if style_hooks.emptied_by.first(style, spending):
        run.empty_reserve(name)
    if not run.who(name).prepared:
        run.set_reserve(name, filled=0, focus="")
    kinds = tuple(style_hooks.damage_choice.gather(style))
    return Gains(on_cards + banked, pierces, kinds, style_hooks.volley.held_by(style))
