"""Moving attack cards out of a defence's way. Each card ends in exactly one place."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.shapes import AnnexType
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Attack, Guard, Hit, without
from t13book.rules.cards import Card, Suit
from t13book.rules.wounds import Defence


def called(source: AnnexSheet) -> str:
    return f"{source.name} Facet" if source.type is AnnexType.FACET else source.name


def guard_source(run: Play[Any]) -> AnnexSheet:
    return run.defender.sheet.annex(run.guard.source)


def defence_pips(run: Play[Any], card: Card) -> int:
    return max(card.pips(Suit.CLUBS) + run.defender.defence_bonus + run.guard.added_to(card), 0)


def defence_total(run: Play[Any]) -> int:
    guard, bonus = run.guard, run.defender.defence_bonus
    by_card = (card.pips(Suit.CLUBS) + bonus + guard.gift_of(card) for card in guard.held)
    return max(sum(by_card) + guard.boost, 0)


def lowest_first(run: Play[Any]) -> list[Card]:
    """Return the defence cards that are not yet spent."""
    return sorted(run.guard.held, key=lambda card: defence_pips(run, card))


def beats(run: Play[Any], card: Card, hit: Hit) -> bool:
    """Whether a defence card counts as higher than an attack card."""
    pips = defence_pips(run, card)
    return pips > hit.pips or (pips == hit.pips and run.board.rules.ties_favour_defender)


def outranked(run: Play[Any]) -> tuple[list[Hit], Card]:
    """Return the attack cards that the best defence card beats, and the least card that would."""
    held = lowest_first(run)
    lower = [hit for hit in run.guard.facing if beats(run, held[-1], hit)]
    return lower, next(card for card in held if all(beats(run, card, hit) for hit in lower))


def tie_ruling(run: Play[Any], card: Card, hits: Iterable[Hit]) -> str:
    tied = any(defence_pips(run, card) == hit.pips for hit in hits)
    return "ties_favour_defender" if tied else ""


def lift(run: Play[Any], hits: Sequence[Hit], lane: str = "stopped") -> tuple[Card, ...]:
    """Take cards out of the attack and note them in a lane. The caller must put them somewhere."""
    run.set_strike(flying=without(run.strike.flying, hits))
    noted = {lane: (*getattr(run.guard, lane), *hits)}
    run.set_guard(facing=without(run.guard.facing, hits), **noted)
    return tuple(hit.card for hit in hits)


def stop(run: Play[Any], hits: Sequence[Hit], lane: str = "stopped") -> None:
    run.discard(lift(run, hits, lane))


def whole_attack(run: Play[Any]) -> tuple[Hit, ...]:
    """Return the cards that face the defence, and those that are past it."""
    return (*run.guard.facing, *run.strike.flying)


def let_through(run: Play[Any], hits: Sequence[Hit]) -> None:
    run.set_guard(facing=without(run.guard.facing, hits))
    run.set_strike(flying=(*run.strike.flying, *hits))


def send_inward(run: Play[Any], cards: Iterable[Card]) -> tuple[Hit, ...]:
    """Make attack cards of other cards, past this defence."""
    hits = run.enlist(cards)
    run.set_strike(flying=(*run.strike.flying, *hits))
    return hits


def release(run: Play[Any], card: Card) -> Card:
    """Take a card from those the defender has in play. The caller must put it somewhere."""
    held = list(run.guard.held)
    found = held.pop(held.index(card))
    run.set_guard(held=tuple(held))
    return found


def stall(run: Play[Any], layer: str, cards: Iterable[Card]) -> None:
    waiting = run.defender.stalled
    run.put(run.defender.name, stalled=waiting | {layer: (*waiting.get(layer, ()), *cards)})


def unstall(run: Play[Any], layer: str) -> tuple[Card, ...]:
    waiting = dict(run.defender.stalled)
    cards = waiting.pop(layer, None)
    if cards is None:
        return ()
    run.put(run.defender.name, stalled=waiting)
    return cards


def strike_back(run: Play[Any], cards: Iterable[Card], target: str = "") -> None:
    """Queue an attack by the defender, of the same kind as the one they met."""
    strike = run.strike
    target = target or strike.attack.attacker
    if target not in run.board.combatants:
        run.discard(cards)
        return
    source = run.board.combatants.get(strike.attack.attacker)
    mode = strike.mode if strike.mode in strike.facet.lore.modes else None
    back = Attack(run.defender.name, target, facet=strike.facet, mode=mode, stakes=strike.stakes)
    size = strike.attack.size or (source.sheet.size if source else None)
    back = replace(back, size=size, paid=0, suitable=False)
    run.declare(replace(back, die=strike.die or None, counter=True), cards)


def begin_guard(run: Play[Any], kind: Defence, source: AnnexSheet | None) -> None:
    name, label = (source.name, called(source)) if source else ("", "")
    if source and kind is Defence.SOAK:
        label += f" ({source.soak.span})"
        run.set_strike(layers=(*run.strike.layers, name))
    if source and source in run.defender.sheet.annexes:
        run.set_strike(defended_with=name)
    run.set_strike(guard=Guard(kind, name, label, facing=run.strike.flying), flying=())


def close_guard(run: Play[Any]) -> None:
    """Let through whatever the defence did not deal with, and discard its spent cards."""
    guard = run.guard
    if guard.facing:
        let_through(run, guard.facing)
    if guard.held:
        run.discard(guard.held)
        run.set_guard(held=())


@task
def end_guard(run: Play[Any]) -> None:
    close_guard(run)
