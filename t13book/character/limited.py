"""Effects that work only once a Stage, a Scene, a day, a session or a Story."""

from t13book.character import alternates, body
from t13book.character.change import Change
from t13book.character.kinds import Span
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.core.words import listed

__all__ = ["Span", "renew", "renew_selves", "use", "why_not"]

# A session of play may end in the middle of a day, and a day in the middle of a session.
_ALSO_BEGIN = {
    Span.STAGE: (),
    Span.SCENE: (Span.STAGE,),
    Span.DAY: (Span.STAGE, Span.SCENE),
    Span.SESSION: (Span.STAGE, Span.SCENE),
    Span.STORY: tuple(Span),
}


def why_not(sheet: Sheet, name: str) -> str:
    """Say that an effect is used up, or return nothing if it is not.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> limited.why_not(t13.sample("Mara Quill"), "Lucky coin")
    ''
    """
    span = next((span for key, span in sheet.character.used.items() if fold(key) == fold(name)), "")
    return f"{sheet.name} has already used {name} this {span}." if span else ""


def use(sheet: Sheet, name: str, span: str) -> Change:
    """Use up an effect until the next Stage, Scene or other span begins.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> mara = limited.use(t13.sample("Mara Quill"), "Lucky coin", "Scene").sheet
    >>> bool(limited.why_not(mara, "Lucky coin"))
    True
    """
    until = Span.parse(span)
    if reason := why_not(sheet, name):
        raise T13Error(reason)
    after = sheet.showing(sheet.character.but(used=sheet.character.used | {name: until}))
    return Change(after, (Step(f"{name} is used up until the next {until}.", "Scene"),))


def renew(sheet: Sheet, span: str) -> Change:
    """Begin a new Stage, Scene or other span, which gives back what was used in the last.

    Lent Nimbeds end with their Scene.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> mara = limited.use(t13.sample("Mara Quill"), "Lucky coin", "Scene").sheet
    >>> limited.why_not(limited.renew(mara, "Scene").sheet, "Lucky coin")
    ''
    """
    new, one = Span.parse(span), sheet.character
    begun = (new, *_ALSO_BEGIN[new])
    back = [name for name, until in one.used.items() if until in begun]
    faded = one.enhanced if Span.SCENE in begun else ()
    if not (back or faded):
        return Change(sheet, ())
    texts = [f"In a new {new}, {sheet.name} can use {listed(back)} again."] * bool(back)
    texts += [f"{it.annex} loses its lent {it.facet.lore.nimbed.name} Nimbed." for it in faded]
    left = {name: until for name, until in one.used.items() if name not in back}
    after = sheet.showing(one.but(used=left, enhanced=one.enhanced[len(faded) :]))
    return Change(after, tuple(Step(text, "Scene") for text in texts))


def renew_selves(whole: Sheet, span: str) -> Change:
    """Begin a new span for a character and for each of their Alternates."""
    steps: list[Step] = []
    for index in (None, *range(len(whole.character.alternates))):
        change = renew(body.self_at(whole, index), span)
        whole = whole.showing(alternates.written_back(whole, index, change.sheet.character))
        steps += change.steps
    return Change(whole, tuple(steps))
