"""What has happened, told to one player in a sentence or two."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from t13book.character.figures import tarot
from t13book.character.model.condition import worst
from t13book.combat.state.strike import Guard, Strike
from t13book.core.steps import Step
from t13book.core.words import capitalised, listed
from t13book.rules.replies import EXTENDING, MATCHING, OVERTAKE
from t13book.rules.wounds import Mode, WoundLevel

_MOST_TOLD = 3
_ATTACK = 4
# The steps that are worth repeating as they stand, and how much each matters beside an attack.
_NEWS = {
    **dict.fromkeys((OVERTAKE, EXTENDING, MATCHING, "Unsoakable"), _ATTACK),
    **dict.fromkeys((tarot.RULE, "Flesh"), 3),
    **dict.fromkeys(("Trick", "Prepare", "Round"), 2),
    "Half-Action": 1,
}


@dataclass
class _Blow:
    """An attack as it last stood, with each defence that it has newly met."""

    strike: Strike
    guards: dict[tuple[str, str], Guard] = field(default_factory=dict)
    lowered_with_chi: bool = False

    def follow(self, step: Step) -> None:
        strike = step.scene
        self.lowered_with_chi |= step.rule == "Chi"
        if strike.guard and _gist(strike.guard) != _gist(self.strike.guard):
            self.guards[strike.guard.kind, strike.guard.source] = strike.guard
        self.strike = strike


def _gist(guard: Guard | None) -> object:
    return guard and (guard.kind, guard.played, guard.stopped, guard.stalled, guard.taken)


def a_wound(level: WoundLevel) -> str:
    """Name a Wound by its level, as in "a Maiming" or "a Flesh Wound"."""
    if not level:
        return "no harm"
    is_noun = level in (WoundLevel.DISTRACT, WoundLevel.MAIMING)
    return f"a {level}" if is_noun else f"a {level} Wound"


def does(name: str, you: str, verb: str) -> str:
    """Return "you take" or "Corvin takes"."""
    return f"you {verb}" if name == you else f"{name} {verb}s"


def whose(name: str, you: str) -> str:
    return "your" if name == you else f"{name}'s"


def whom(name: str, you: str) -> str:
    return "you" if name == you else name


def told(
    steps: Sequence[Step], you: str, pending: Strike | None = None, earlier: Iterable[Step] = ()
) -> list[str]:
    """Tell the few things that matter most among some steps, in the order that they happened.

    Args:
        you: The character who is spoken to.
        pending: The attack that is still under way.
        earlier: The steps before these, in which an attack may have begun.
    """
    blows: dict[object, _Blow] = {}
    scenes = (step.scene for step in earlier if isinstance(step.scene, Strike))
    begun = {_identity(scene): scene for scene in scenes}
    for step in steps:
        if isinstance(step.scene, Strike):
            key = _identity(step.scene)
            blows.setdefault(key, _Blow(begun.get(key, step.scene))).follow(step)
    news: list[tuple[int, str]] = []
    for place, step in enumerate(steps):
        if isinstance(step.scene, Strike):
            key = _identity(step.scene)
            if blow := blows.pop(key, None):
                under_way = pending is not None and key == _identity(pending)
                opening = "" if under_way or key in begun else _declared(blow.strike, you)
                news.append((_ATTACK, f"{opening} {_outcome(blow, you, under_way)}".strip()))
        elif step.rule in _NEWS and not step.prompt and not _opens_an_action(steps, place):
            news.append((_NEWS[step.rule], step.text))
    news = [(weight, text) for weight, text in news if text]
    weightiest = sorted(range(len(news)), key=lambda place: news[place][0])[-_MOST_TOLD:]
    return [news[place][1] for place in sorted(weightiest)]


def _identity(strike: Strike) -> object:
    return strike.attack.attacker, strike.attack.target, tuple(hit.card for hit in strike.opening)


def _opens_an_action(steps: Sequence[Step], place: int) -> bool:
    """Whether a Half-Action is a Quick Action, whose cards tell the story, rather than a wait."""
    if steps[place].rule != "Half-Action":
        return False
    turns = ("Play", "Prepare", "Half-Action", "Full Action", "Initiative")
    following = (step.rule for step in steps[place + 1 :] if step.rule in turns)
    return next(following, "") in ("Play", "Prepare")


def _declared(strike: Strike, you: str) -> str:
    attacker, target = does(strike.attack.attacker, you, "attack"), strike.attack.target
    aimed_at = f"{whose(target, you)} mind" if strike.mode is Mode.PSYCH else whom(target, you)
    return capitalised(f"{attacker} {aimed_at} with {listed(strike.opening)}.")


def _outcome(blow: _Blow, you: str, under_way: bool) -> str:
    strike, target = blow.strike, blow.strike.attack.target
    met = (guard for guard in blow.guards.values() if guard.played or guard.stopped)
    clauses = [f"{whose(target, you)} {_defence(guard)}" for guard in met]
    if blow.lowered_with_chi:
        clauses.append(f"{does(target, you, 'spend')} Chi")
    harm = a_wound(worst(strike.wounds))
    if not under_way:
        clauses.append(f"{does(target, you, 'take')} {harm}")
    elif strike.wounds:
        clauses.append(f"{harm} is about to land")
    if len(clauses) > 1:
        clauses[-1] = f"and {clauses[-1]}"
    return capitalised(", ".join(clauses) + ".") if clauses else ""


def _defence(guard: Guard) -> str:
    name = f"{guard.kind} with {listed(guard.played)}" if guard.played else str(guard.kind)
    opposed = [hit for hit in (*guard.stopped, *guard.stalled) if hit.card not in guard.played]
    if opposed:
        return f"{name} stops {listed(opposed)}"
    return f"{name} only softens {listed(guard.taken)}" if guard.taken else f"{name} fails"
