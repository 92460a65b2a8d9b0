"""What a Trick's cards do besides their ordinary work: Wyrd Tarot, or a spread."""

from dataclasses import replace

from t13book.character.model.laid_cards import LaidSpread, Lying, SpreadKind
from t13book.combat.state.play import less
from t13book.combat.tarot import piles
from t13book.combat.tarot.readings import READING, choose_reading, in_reach
from t13book.core.decisions import Option
from t13book.core.words import listed
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import Card, card
from t13book.rules.house import TarotUse
from t13book.rules.trick_spreads import POSITIONS
from t13book.rules.tricks import Effect, Trick

_MOST_SPREADS = 50


def announce(run: Turn, trick: Trick) -> None:
    """Say what a Trick will do. Its prompts are not left to the Referee, as the table does them."""
    left_out = run.board.rules.wyrd_tarot is TarotUse.LEFT_OUT
    for step in trick.steps if run.heard else ():
        if not (step.prompt and left_out):
            run.say(step.text, step.rule, step.ruling)


def settle_effect(run: Turn, trick: Trick) -> Trick:
    """Ask which effect is taken, if the Trick gives a choice."""
    if not trick.instead or run.board.rules.wyrd_tarot is not TarotUse.APPLIED:
        return trick
    options = [
        Option("usual", listed(trick.effects)),
        Option("instead", f"{trick.instead}: {trick.instead.text}"),
    ]
    chosen = run.choose(run.action.who, READING, "Which effect does the Trick have?", options)
    effects = trick.effects if chosen == "usual" else (trick.instead,)
    settled = replace(trick, effects=effects, instead=None)
    run.set_action(trick=settled)
    return settled


@task
def read_trick(run: Turn, target: str) -> None:
    """Carry out a Trick's effect: on `target`, or on whom it attacks, or on anyone in reach."""
    action, trick = run.action, run.action.trick
    if trick is None or run.board.rules.wyrd_tarot is TarotUse.LEFT_OUT:
        return
    attacked = [part.attack.target for part in action.parts if part.attack]
    targets = [target] if target else list(dict.fromkeys(attacked)) or in_reach(run, action.who)
    for effect in trick.effects:
        if effect is Effect.PROMISE:
            prompt = "The Promise plays one card as Wyrd Tarot. Which, and which way up?"
            choose_reading(run, action.who, prompt, trick.cards, targets, also=Lying.PROMISED)
        elif effect is Effect.KARMIC_SHIFT:
            _shift_karma(run, trick.cards, targets)
        elif effect in POSITIONS:
            _lay_spread(run, effect, trick.cards, targets)


def _shift_karma(run: Turn, cards: tuple[Card, ...], targets: list[str]) -> None:
    name = run.action.who
    others = [target for target in targets if target != name] or targets
    prompt = "The Karmic Shift plays two cards as Wyrd Tarot. Which goes on its target?"
    if first := choose_reading(run, name, prompt, cards, others, decline="Play neither"):
        left = less([played.whole() for played in cards], [first.played])
        run.then(shift_back, name, *(played.code for played in left))


@task
def shift_back(run: Turn, name: str, *codes: str) -> None:
    prompt = f"Which card of the Karmic Shift goes on {name}?"
    choose_reading(run, name, prompt, map(card, codes), [name])


def _lay_spread(run: Turn, effect: Effect, cards: tuple[Card, ...], targets: list[str]) -> None:
    name, applied = run.action.who, run.board.rules.wyrd_tarot is TarotUse.APPLIED
    options = [Option(target, target) for target in targets]
    prompt = f"On whom is the {effect} laid?"
    # With one other person to lay it on, nobody lays trouble on themselves.
    asks = applied and len(set(targets) - {name}) > 1
    target = run.choose(name, READING, prompt, options) if asks else targets[0]
    laid = tuple(card(played.code) for played in cards[: len(POSITIONS[effect])])
    spread = LaidSpread.of(kind=SpreadKind(effect), by=name).but(cards=laid)
    text = f"{name} lays a {effect} on {target}. {'; '.join(map(str, spread.places))}."
    run.say(text, effect.value, "" if applied else "wyrd_tarot", prompt=True)
    if applied:
        character = run.who(target).sheet.character
        spreads = (*character.spreads, spread)[-_MOST_SPREADS:]
        piles.rewrite(run, target, character.but(spreads=spreads))
