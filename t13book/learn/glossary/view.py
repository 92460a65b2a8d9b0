"""An entry as the card that a rule tag opens."""

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.draw.html import Templates
from t13book.learn.glossary.entries import Entry, entry, find
from t13book.rules.house import Rules

_TEMPLATES = Templates("t13book.learn.glossary")
_MOST_STEPS = 7


def card(rule: str, rules: Rules = None) -> Markup:
    """Draw a term's definition and its example, worked out under `rules`."""
    found = entry(rule)
    try:
        steps = _excerpt(found, found.example(rules))
    except T13Error:
        # A house rule can make an example's move illegal. The default rules never do.
        steps = _excerpt(found, found.example())
    return _TEMPLATES.render("card.html", entry=found, steps=steps)


def _excerpt(found: Entry, steps: tuple[Step, ...]) -> list[tuple[Step, bool]]:
    """Keep the stretch of a long example that uses the rule, and mark the steps that do."""
    marked = [(step, find(step.rule) is found) for step in steps]
    uses = [place for place, (_, used) in enumerate(marked) if used]
    if len(uses) == len(marked):
        marked = [(step, False) for step in steps]
    start = max(min(uses[0] - 2 if uses else len(marked), len(marked) - _MOST_STEPS), 0)
    return marked[start : start + _MOST_STEPS]
