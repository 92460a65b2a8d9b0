"""Saves, which the rules also call Chronoliths, and the Reload that goes back to one."""

from collections.abc import Iterable
from dataclasses import dataclass

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.heroes.powers import check, why_not
from t13book.character.ledger import Store
from t13book.character.model import accounts
from t13book.character.model.character import Character, Save
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import listed, number
from t13book.rules.sway.durations import chi_for_age, in_words
from t13book.rules.testing import Outcome

RULE = "Reload"
SAVE_CHI, RELOAD_CHI, CRISIS_CHI = 1, 8, 4
# What people know, the cards on the table and the accounts do not go back in time.
_UNTOUCHED = (
    *("name", "notes", "impressions", "powers", "save"),
    *("tarot", "spreads", "hand", "hand_dealt", "ledger", "opening_balance"),
)


@dataclass(frozen=True, repr=False)
class Together(Change):
    """What became of a Hero, and of the `others` who were given, in their order."""

    others: tuple[Sheet, ...] = ()


def _snapshot(character: Character) -> Character:
    blank = Character()
    return character.but(**{key: getattr(blank, key) for key in _UNTOUCHED if key != "name"})


def stored_by(outcome: Outcome) -> int:
    """Return the Chi in the free Save of a Crisis: 4 for each Proficiency Die and card in it."""
    dice = sum(len(throw.faces) for throw in outcome.throws if throw.source.proficiency)
    played = [card for card, _, was_played in outcome.cards if was_played]
    return CRISIS_CHI * (dice + len(played))


def make(sheet: Sheet, others: Iterable[Sheet] = (), crisis: Outcome | None = None) -> Together:
    """Mark this moment on a sheet and on `others`, for 1 Chi, or free after a `crisis`.

    >>> import t13book as t13
    >>> from t13book.character.heroes import saves
    >>> saves.make(t13.sample("Ser Anwen")).sheet.character.save.was.chi
    29
    """
    if crisis is None:
        check(sheet)
        paid, stored = ledger.spend(sheet, SAVE_CHI, Reason.EFFECT.of("A Save")), 0
    elif crisis.crisis:
        paid, stored = Change(sheet, ()), stored_by(crisis)
    else:
        raise T13Error("Only a Proficiency Crisis makes a free Save.")
    everyone = (paid.sheet, *others)
    last = max((each.character.save.number for each in everyone if each.character.save), default=0)

    def marked(each: Sheet) -> Sheet:
        save = Save.of(by=sheet.name, number=last + 1, chi=stored, was=_snapshot(each.character))
        return each.showing(each.character.but(save=save))

    text = f"This moment is now the last Save of {listed(each.name for each in everyone)}."
    if stored:
        text += f" It holds {stored} Chi."
    own, *rest = map(marked, everyone)
    return Together(own, (*paid.steps, Step(text, RULE)), tuple(rest))


def price(sheet: Sheet, seconds: int | str = 0) -> Figure:
    """Return the Chi for going back to a Save that is so many seconds old, in the story."""
    age = whole(seconds, "The Save's age", 0, 10**12)
    held = sheet.character.save.chi if sheet.character.save else 0
    for_age = chi_for_age(age) if age else 0
    chi = max(RELOAD_CHI + for_age - held, 1)
    text = (
        f"A Reload costs {RELOAD_CHI}, + {for_age} for going back {in_words(age)}, − {held} that "
        f"the Save holds, and at least 1: {chi} Chi."
    )
    return figure(chi, text, RULE)


def why_not_reload(sheet: Sheet, seconds: int | str = 0) -> str:
    if not (why_not(sheet) or sheet.character.save):
        return f"{sheet.name} has no Save to go back to."
    return why_not(sheet) or stress.why_not_pay(sheet, price(sheet, seconds))


def _back(sheet: Sheet, save: Save) -> Sheet:
    """Return a sheet as it was at a Save, with a line in the ledger for what its stores did."""
    now = sheet.character
    then = save.was.but(**{key: getattr(now, key) for key in _UNTOUCHED})
    return sheet.showing(accounts.accounted(now, then, Reason.EFFECT.of("Went back to a Save")))


def reload(sheet: Sheet, seconds: int | str = 0, others: Iterable[Sheet] = ()) -> Together:
    """Go back to the last Save, with those `others` who share it. It can be used again.

    >>> import t13book as t13
    >>> from t13book.character.heroes import saves
    >>> hurt = saves.make(t13.sample("Ser Anwen")).sheet.edit(wounds=[{"level": "carnage"}])
    >>> back = saves.reload(hurt).sheet
    >>> back.wounds, back.chi
    ((), 21)
    """
    if reason := why_not_reload(sheet, seconds):
        raise T13Error(reason)
    save, cost = sheet.character.save, price(sheet, seconds)
    assert save

    def shared(other: Sheet) -> Save | None:
        theirs = other.character.save
        return theirs if theirs and (theirs.by, theirs.number) == (save.by, save.number) else None

    def returned(each: Sheet) -> Sheet:
        theirs = shared(each)
        if theirs is None:
            return each
        back = _back(each, theirs)
        return back.showing(back.character.but(save=theirs.but(chi=0)))

    own, company = returned(sheet), tuple(others)
    own = ledger.move(own, Reason.EFFECT.of("A Reload"), {Store.CHI: -min(cost, own.chi)})
    # The price stays paid however often they come back, or Reloads would cost nothing.
    poorer = save.but(chi=0, was=save.was.but(chi=own.chi))
    own = own.showing(own.character.but(save=poorer))
    names = [sheet.name, *(other.name for other in company if shared(other))]
    text = (
        f"Everything is as it was at the Save for {listed(names)}, but for what they know. "
        f"{sheet.name} holds {number(own.chi)} Chi."
    )
    return Together(own, (*cost.steps, Step(text, RULE)), tuple(map(returned, company)))
