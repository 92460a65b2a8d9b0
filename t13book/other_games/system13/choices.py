"""What each choice in an action is worth: its exact chance of success."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from t13book.core.decisions import Option
from t13book.core.steps import Step
from t13book.core.words import counted, listed, percent
from t13book.draw.html import Explained
from t13book.other_games.system13.action import DRAW, Action, Attempt
from t13book.other_games.system13.cards import Cards, FateCard
from t13book.other_games.system13.odds import swing


@dataclass(frozen=True)
class Line(Explained):
    """One way to finish an action: `cards` from the hand, then Trump to its end if `trump`."""

    cards: Cards
    trump: bool
    chance: Fraction
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return f"{percent(float(self.chance))} to succeed"


@dataclass(frozen=True)
class Choice:
    """An option and its chances.

    Attributes:
        card: The card that it plays, if any.
        plain: Taking it and adding no Edge cards after it.
        best: Taking it and then adding whichever Edge cards give the best chance.
    """

    option: Option
    card: FateCard | None
    plain: Line
    best: Line


def choices(action: Action) -> tuple[Choice, ...]:
    """Rate every option now on offer. For ruin, the hero answers with their best card.

    >>> from t13book.other_games import system13
    >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
    >>> action, _ = system13.Action.declare(table, "Vesper", "Agility", difficulty=16)
    >>> len(system13.choices(action))
    4
    """
    if action.decision is None:
        return ()
    now, topic = action.board, action.decision.topic
    cards = {str(card): card for card in (now.table.ruin if topic == "ruin" else now.hand)}
    rated = []
    for option in action.decision.legal:
        card = cards.get(option.key)
        if topic == "ruin":
            after = now.ruined_by(card) if card else now
            answers = [_leading(after, lead) for lead in after.hand] or [(_line(after, ()),) * 2]
            plain, best = (_likeliest(*lines) for lines in zip(*answers, strict=True))
        elif card:
            plain, best = _leading(now, card)
        else:
            plain = best = _line(now, (), trump=topic != "trump" or option.key == DRAW)
        rated.append(Choice(option, card, plain, best))
    return tuple(rated)


def _leading(now: Attempt, card: FateCard) -> tuple[Line, Line]:
    # Any Edge card gives up the Trump before it, so if one is worth adding then all are.
    extras = sorted(now.playing(card).edge_cards, key=lambda card: card.suit is now.ability.suit)
    plain = _line(now, (card,))
    return plain, _likeliest(plain, _line(now, (card, *extras))) if extras else plain


def _likeliest(*lines: Line) -> Line:
    return max(lines, key=lambda line: line.chance)


def _line(now: Attempt, cards: Cards, trump: bool = True) -> Line:
    end = reduce(Attempt.playing, cards, now)
    trump, opposed, table = trump and end.may_trump, end.opposing is not None, end.table
    swings = swing(table.deck, table.discard, end.ability.suit if trump else None, opposed)
    lead = end.score - end.difficulty
    chance = sum((share for gain, share in swings.items() if lead + gain >= 0), Fraction(0))

    using = f"With {listed(cards)} the" if cards else "The"
    steps = [Step(f"{using} action score is {end.score}, against {end.difficulty}.", "Card play")]
    pile = table.deck or table.discard
    if trump:
        matching = sum(card.suit is end.ability.suit for card in pile)
        text = f"Trump draws from {counted(len(pile), 'card')}, of which {matching} would chain."
        steps.append(Step(text, "Trump"))
    if opposed:
        text = "The Narrator’s card is then drawn and added to the difficulty."
        steps.append(Step(text, "Opposed actions"))
    if trump or opposed:
        text = f"Over every order of the cards, the chance is exactly {chance}."
    else:
        text = f"No card is left to chance, so it {'succeeds' if chance else 'fails'}."
    return Line(cards, trump, chance, (*steps, Step(text, "Chances")))
