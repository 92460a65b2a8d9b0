"""The Edges that resolved Hitches become."""

from collections.abc import Iterator

from t13book.character.model import figure_hooks
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Claim, Use
from t13book.core.hooks import Effect
from t13book.effects.entries import claimable, resolved_edge, socially
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier


def gives_a_level(facet: Facet, when: str, span: Span | None = None) -> Effect[Held]:
    """Register an Edge that is one Success Level, whose text is made from its claim."""
    once = f", once a {span}" if span else ""
    effect = resolved_edge(facet, f"+1 Success Level {when}{once}.")
    claimable(effect, lambda held: Claim(held, when, levels=1, span=span))
    return effect


INVOCATION = gives_a_level(Facet.AWE, "when calling on spirits")
ABUNDANCE = gives_a_level(Facet.BURDEN, "where having plenty helps")
ABLE = gives_a_level(Facet.CRAFT, "on the action you were once inept at")
POPULAR = resolved_edge(Facet.DOMINION, "+1 Success Level on Psychosocial actions.")
socially([POPULAR], 1, "on Psychosocial actions")
GUILE = gives_a_level(Facet.ENIGMA, "on trickery")
PERSISTENT = gives_a_level(Facet.FURY, "on anything tried before")
UNBOUND = gives_a_level(Facet.GOSSAMER, "at avoiding bonds like the old ones")
SUPERSTITION = gives_a_level(Facet.HERESY, "while the superstition is observed")
INDIVIDUAL = gives_a_level(Facet.JEER, "when alone or in your own style")
INSIGHT = gives_a_level(Facet.KEY, "where the insight applies")
BLESSING = gives_a_level(Facet.LIBERTY, "on luck", Span.SCENE)
TRANSFORMATION = gives_a_level(Facet.MIASMA, "at changing or cleaning things")
BETTER = gives_a_level(Facet.NATURE, "at what the scar once hindered")
ABSTINENCE = gives_a_level(Facet.PHOENIX, "at resisting that substance")
DISCREET = gives_a_level(Facet.QUIET, "on unobtrusive actions")
WARY = gives_a_level(Facet.ROOK, "when being careful")
PRIDE = gives_a_level(Facet.SIN, "on self-confidence")
COMBATANT = gives_a_level(Facet.TRIAL, "in combat")
FORMER = gives_a_level(Facet.VIRTUE, "on the old duties")
DISCRETION = gives_a_level(Facet.WYRD, "on anything", Span.SCENE)
AWARENESS = gives_a_level(Facet.YONDER, "with the other senses")
WITHDRAWN = gives_a_level(Facet.ZEAL, "at breaking from the old devotion")

PASTIME = resolved_edge(Facet.INERTIA, "One more Skill slot.")
figure_hooks.skill_slots.give(PASTIME, lambda held: held.count)

OBJECTIVITY = resolved_edge(Facet.ORTHODOX, "+1 Success Level while free of emotion and Trauma.")


@use_hooks.modifiers.on(OBJECTIVITY)
def clear_headed(held: Held, use: Use) -> Iterator[Modifier]:
    if not any(wound.mental and wound.acts_as for wound in use.sheet.own_wounds):
        yield Modifier(held.name, held.rule, levels=1)
