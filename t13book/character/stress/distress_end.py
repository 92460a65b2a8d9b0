"""The end of a Distress, whether it is ended or has no Stress left to feed on."""

from t13book.character.change import Change
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.rules.cards import Card, Suit, card

ACE = 14


def place_of(sheet: Sheet, distress: Card) -> int:
    # The two Jokers are equal as cards, but not as Distresses.
    for place, held in enumerate(sheet.character.distress):
        if (held, held.black) == (distress, distress.black):
            return place
    raise T13Error(f"{sheet.name} holds no Distress {distress}.")


def end(sheet: Sheet, played: str | Card) -> Change:
    """End a Distress, which frees its slot."""
    held = list(sheet.character.distress)
    distress = held.pop(place_of(sheet, card(played)))
    steps = [Step(f"The Distress {distress} has passed, and its slot is free.", "Distress")]
    if distress.joker and distress.red:
        text = "They gain Stress: the Chi price of the highest type, or the Group Size, harmed."
        steps.append(Step(text, "Distress", prompt=True))
    return Change(sheet.showing(sheet.character.but(distress=tuple(held))), tuple(steps))


def lapse(sheet: Sheet, worn: bool) -> Change:
    """End the Aces and Red Joker of someone with no Stress. The A♦ stays while a die is `worn`."""
    steps: tuple[Step, ...] = ()
    for distress in sheet.character.distress:
        lingers = worn and distress.suit is Suit.DIAMONDS
        if (distress.rank == ACE and not lingers) or (distress.joker and distress.red):
            ended = end(sheet, distress)
            sheet, steps = ended.sheet, (*steps, *ended.steps)
    return Change(sheet, steps)
