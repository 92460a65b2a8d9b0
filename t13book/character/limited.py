"""Effects that work only once a Stage, a Scene, a day, a session or a Story."""

from t13book.character.change import Change
from t13book.character.kinds import Span
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.core.words import listed

__all__ = ["Span", "renew", "use", "why_not"]

# A session of play may end in the middle of a day, and a day in the middle of a session.
_ALSO_BEGIN = {
    Span.STAGE: (),
    Span.SCENE: (Span.STAGE,),
    Span.DAY: (Span.STAGE, Span.SCENE),
    Span.SESSION: (Span.STAGE, Span.SCENE),
    Span.STORY: tuple(Span),
}


def why_not(sheet: Sheet, name: str) -> str:
    """Say that an effect is used up, or return nothing if it is not."""
    span = sheet.character.used.get(name)
    return f"{sheet.name} has already used {name} this {span}." if span else ""


def use(sheet: Sheet, name: str, span: str) -> Change:
    """Use up an effect until the next Stage, Scene or other span begins."""
    until = Span.parse(span)
    if reason := why_not(sheet, name):
        raise T13Error(reason)
    after = sheet.showing(sheet.character.but(used=sheet.character.used | {name: until}))
    return Change(after, (Step(f"{name} is used up until the next {until}.", "Scene"),))


def renew(sheet: Sheet, span: str) -> Change:
    """Begin a new Stage, Scene or other span, which gives back what was used in the last."""
    new, used = Span.parse(span), sheet.character.used
    back = [name for name, until in used.items() if until in (new, *_ALSO_BEGIN[new])]
    if not back:
        return Change(sheet, ())
    left = {name: until for name, until in used.items() if name not in back}
    step = Step(f"In a new {new}, {sheet.name} can use {listed(back)} again.", "Scene")
    return Change(sheet.showing(sheet.character.but(used=left)), (step,))
