"""Effects that work only once a Stage, a Scene, a day, a session or a Story."""

from t13book.character import body
from t13book.character.change import Account, Change
from t13book.character.figures import alternates
from t13book.character.figures.auras import NIMBEDS
from t13book.character.heroes import memories
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.character.model.limit_names import used_key
from t13book.character.sheet import Sheet
from t13book.character.social.impressions import end_scene
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.core.words import capitalised, listed

__all__ = ["Span", "renew", "renew_selves", "use", "used_up", "why_not"]

# A session of play may end in the middle of a day, and a day in the middle of a session.
_ALSO_BEGIN = {
    Span.STAGE: (),
    Span.SCENE: (Span.STAGE,),
    Span.DAY: (Span.STAGE, Span.SCENE),
    Span.SESSION: (Span.STAGE, Span.SCENE),
    Span.STORY: tuple(Span),
}


def _limit(sheet: Sheet, name: str | Limit) -> Limit:
    if isinstance(name, Limit):
        return name
    return Limit.read(used_key(name, sheet.unchanging.number if sheet.unchanging else 0))


def used_up(sheet: Sheet) -> dict[Limit, Span]:
    """Return all that is used up, and until when."""
    return {_limit(sheet, key): span for key, span in sheet.character.used.items()}


def why_not(sheet: Sheet, name: str | Limit) -> str:
    """Say that an effect is used up, or return nothing if it is not.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> limited.why_not(t13.sample("Mara Quill"), "Lucky coin")
    ''
    """
    for limit, span in used_up(sheet).items():
        if fold(limit.key) == fold(_limit(sheet, name).key):
            return f"{sheet.name} has already used {limit.title} this {span}."
    return ""


def use(sheet: Sheet, name: str | Limit, span: str) -> Change:
    """Use up an effect until the next Stage, Scene or other span begins.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> mara = limited.use(t13.sample("Mara Quill"), "Lucky coin", "Scene").sheet
    >>> bool(limited.why_not(mara, "Lucky coin"))
    True
    """
    limit, until = _limit(sheet, name), Span.parse(span)
    if reason := why_not(sheet, limit):
        raise T13Error(reason)
    after = sheet.showing(sheet.character.but(used=sheet.character.used | {limit.key: until}))
    text = f"{capitalised(limit.title)} is used up until the next {until}."
    return Change(after, (Step(text, "Scene"),))


def renew(sheet: Sheet, span: str) -> Change:
    """Begin a new Stage, Scene or other span, which gives back what was used in the last.

    Lent Nimbeds, and Wyrd Tarot cards that are waiting, end with their Scene, and its
    Impressions are settled. A night's sleep ends an Alternate's memories.

    >>> import t13book as t13
    >>> from t13book.character import limited
    >>> mara = limited.use(t13.sample("Mara Quill"), "Lucky coin", "Scene").sheet
    >>> limited.why_not(limited.renew(mara, "Scene").sheet, "Lucky coin")
    ''
    """
    new = Span.parse(span)
    account = Account(sheet)
    if Span.SCENE in (new, *_ALSO_BEGIN[new]):
        account.take(end_scene(sheet))
    if Span.DAY in (new, *_ALSO_BEGIN[new]):
        account.take(memories.forget(account.sheet))
    account.take(_given_back(account.sheet, new))
    return account.change()


def _given_back(sheet: Sheet, new: Span) -> Change:
    character, begun = sheet.character, (new, *_ALSO_BEGIN[new])
    back = [name for name, until in character.used.items() if until in begun]
    faded = character.enhanced if Span.SCENE in begun else ()
    lapsed = [laid for laid in character.tarot if laid.waiting and Span.SCENE in begun]
    kept = tuple(kept for kept in character.kept if kept.until not in begun)
    redealt = character.hand_dealt and Span.SESSION in begun
    if not (redealt or back or faded or lapsed or kept != character.kept):
        return Change(sheet, ())
    texts = []
    if back:
        titles = listed(_limit(sheet, key).title for key in back)
        texts.append(f"In a new {new}, {sheet.name} can use {titles} again.")
    texts += [f"{lent.annex} loses its lent {NIMBEDS[lent.facet].title}." for lent in faded]
    texts += [f"The {laid.card} that was waiting on {sheet.name} lapses." for laid in lapsed]
    if kept != character.kept:
        texts.append(f"What {sheet.name} had kept or counted in the last {new} lapses.")
        character = character.but(kept=kept)
    character = character.but(tarot=tuple(laid for laid in character.tarot if laid not in lapsed))
    if redealt:
        character = character.but(hand_dealt=False)
        texts.append(f"{sheet.name}'s Hand can be dealt up to its limit again.")
    left = {name: until for name, until in character.used.items() if name not in back}
    after = sheet.showing(character.but(used=left, enhanced=character.enhanced[len(faded) :]))
    return Change(after, tuple(Step(text, "Scene") for text in texts))


def renew_selves(whole: Sheet, span: str) -> Change:
    """Begin a new span for a character and for each of their Alternates."""
    steps: list[Step] = []
    for index in (None, *range(len(whole.character.alternates))):
        change = renew(body.self_at(whole, index), span)
        whole = whole.showing(alternates.written_back(whole, index, change.sheet.character))
        steps += change.steps
    return Change(whole, tuple(steps))
