"""One Social Action, and what it does to two people's views of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from t13book.character.change import Account, Change
from t13book.character.model.impression import Impression
from t13book.character.sheet import Sheet
from t13book.character.social.impressions import impression, moved
from t13book.character.stress import drama
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import Hook
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.rules.facets import Facet
from t13book.rules.results import Result
from t13book.rules.social import Aim, SocialAction, bounded, social_action, written
from t13book.rules.testing.modifiers import in_levels

RULE = "Social Action"

on_view_falling: Hook[[Account, int, int], None] = Hook(
    "As someone's view of them falls, from one level to another."
)


class Party(NamedTuple):
    """One of two people who talk, by their name at the table, with their `view` of the other."""

    name: str
    sheet: Sheet
    view: Impression


@dataclass(frozen=True, repr=False)
class Exchange(Change):
    """The speaker's `sheet` afterwards, and the `listener`'s."""

    listener: Sheet


def figure_for(action: SocialAction, aim: Aim, grade: int, view: int) -> int:
    """Return what a result adds to the `view` that the speaker aims at, before any Levels."""
    if aim is not Aim.RESIST and action.name == "Betray":
        return -2 * view if grade > 1 else 0
    if aim is not Aim.RESIST and action.name == "Repress":
        return -1 if view <= -2 else 0
    return action.moved(aim).picked(grade, aim.way)


def for_levels(aim: Aim, levels: int) -> int:
    """Return what Success Levels add to that view or, below 0, Failure Levels."""
    return levels if aim is Aim.OFFEND and levels < 0 else aim.way * levels


def move_views(speaker: Party, listener: Party, heard: int, felt: int) -> Exchange:
    """Add `heard` to the listener's view of the speaker, and `felt` to the view back."""
    steps: list[Step] = []
    hearing, speaking = Account(listener.sheet, steps=steps), Account(speaker.sheet, steps=steps)
    for holder, own, viewed, by in (
        (listener, hearing, speaking, heard),
        (speaker, speaking, hearing, felt),
    ):
        was = holder.view.current
        own.take(moved(own.sheet, holder.view, was + by, holder.name))
        if by < 0:
            on_view_falling.each(viewed.sheet, viewed, was, bounded(was + by))
    return Exchange(speaking.sheet, tuple(steps), hearing.sheet)


def exchange(
    speaker: Party, listener: Party, action: SocialAction, aim: Aim, result: Result, levels: int
) -> Exchange:
    """Move both views by an Action that has come out as `result`."""
    resists = aim is Aim.RESIST
    aimed = figure_for(action, aim, result.grade, (speaker if resists else listener).view.current)
    other = action.impression.middle if resists else action.reaction.middle
    kinds = ("Reaction", "Impression") if resists else ("Impression", "Reaction")
    texts = [
        f"{action.name}'s {kinds[0]} is {action.moved(aim)}, and a {result} makes it "
        f"{written(aimed)}. Its {kinds[1]} is {written(other)}."
    ]
    if levels:
        aimed += for_levels(aim, levels)
        texts.append(f"With {in_levels(levels)}, the {kinds[0]} is {written(aimed)}.")
    heard, felt = (other, aimed) if resists else (aimed, other)
    done = move_views(speaker, listener, heard, felt)
    steps = (*(Step(text, RULE) for text in texts), *done.steps)
    if drama.histrionic(done.sheet, done.listener):
        passed = drama.pass_stress(done.sheet, done.listener)
        return Exchange(passed.sheet, (*steps, *passed.steps), passed.receiver)
    return Exchange(done.sheet, steps, done.listener)


def _misfit(action: SocialAction, facet: str) -> Sequence[Step]:
    if not facet or Facet.parse(facet) in action.facets:
        return ()
    text = f"{Facet.parse(facet)} does not suit {action.name}, which brings 1 Failure Level."
    return (Step(text, RULE),)


def act(
    speaker: Sheet,
    action: str,
    listener: Sheet,
    result: str = Result.MODERATE_SUCCESS,
    *,
    levels: int | str = 0,
    aim: str = "",
    facet: str = "",
) -> Exchange:
    """Apply one Social Action, outside any Ordeal, to the two sheets.

    Args:
        result: How its Test came out, such as "Complete Success".
        levels: The Success Levels that are spent on it or, below 0, its Failure Levels.
        aim: Please, Offend or Resist. Left out, it is to please, if the Action can.
        facet: The Facet that was used. One that the Action does not list is a Failure Level.

    >>> import t13book as t13
    >>> bob, mary = (t13.Sheet(t13.Character.of(name=name)) for name in ("Bob", "Mary"))
    >>> talked = t13.social.act(bob, "Charm", mary, "Complete Success")
    >>> t13.social.impression(talked.listener, bob).current
    5
    """
    for person in (speaker, listener):
        if not isinstance(person, Sheet):
            raise T13Error(f"A Social Action is between two Sheets. {quoted(person)} is not one.")
    chosen = social_action(action)
    unsuited = _misfit(chosen, facet)
    done = exchange(
        Party(speaker.name, speaker, impression(speaker, listener)),
        Party(listener.name, listener, impression(listener, speaker)),
        chosen,
        Aim.parse(aim) if aim else chosen.aim,
        Result.parse(result),
        whole(levels, "The Levels", -100, 100) - len(unsuited),
    )
    opening = Step(f"{speaker.name} tries to {chosen.phrase.format(listener.name)}.", RULE)
    return Exchange(done.sheet, (opening, *unsuited, *done.steps), done.listener)
