"""The Unchanging Edge of Restraint: ignore a Hitch, or earn more from it, for a whole session."""

from t13book.character import ledger, limited, unchanging
from t13book.character.change import Change
from t13book.character.model.character import Hitch
from t13book.character.model.held import UNCHANGING_EDGES, Held
from t13book.character.model.hexagrams import RESTRAINT
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.limit import Limit
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.steps import Step, figure

# The rung of the Incarna that it pays, by the most Chi that the character's type holds.
_RUNGS = {"Value": "Score", "Super-Value": "Boon"}


def _either_way(hitch: Hitch) -> tuple[Limit, Limit]:
    """Return its two uses. Taking one uses up the other."""
    ignoring, earning = (unchanging.limit(RESTRAINT, way, hitch.name) for way in ("ignore", "earn"))
    return ignoring, earning


def _rule_out(sheet: Sheet, use: Limit) -> Sheet:
    return sheet if limited.why_not(sheet, use) else limited.use(sheet, use, "session").sheet


def why_not_ignore(sheet: Sheet, hitch: Hitch) -> str:
    if reason := unchanging.why_not(sheet, RESTRAINT):
        return reason
    if limited.why_not(sheet, _either_way(hitch)[0]):
        return f"{sheet.name} has chosen more Chi from {hitch.name} for this session."
    return ""


def ignore(sheet: Sheet, hitch: Hitch) -> Change:
    if reason := why_not_ignore(sheet, hitch):
        raise T13Error(reason)
    text = f"With Restraint {sheet.name} ignores {hitch.name}, and gains nothing more from it."
    return Change(_rule_out(sheet, _either_way(hitch)[1]), (Step(text, "I-Ching"),))


def repay(sheet: Sheet, hitch: Hitch) -> Change:
    """Add the Chi for a trigger that could have been ignored."""
    ignoring, earning = _either_way(hitch)
    if not sheet.unchanging_is(RESTRAINT) or limited.why_not(sheet, earning):
        return Change(sheet, ())
    rung = _RUNGS.get(sheet.tier.max_chi, "Draw")
    incarna = sheet.block.effective(sheet.character.incarna)
    more = getattr(Held(UNCHANGING_EDGES[RESTRAINT], incarna), rung.lower())
    text = f"For not ignoring it, Restraint adds the Incarna's {rung}: {more} Chi."
    chi = ledger.earned(sheet, figure(more, text, "I-Ching"))
    paid = ledger.receive(
        _rule_out(sheet, ignoring), chi, Reason.EFFECT.of(f"Restraint over {hitch.name}")
    )
    return Change(paid.sheet, (*chi.steps, *paid.steps))
