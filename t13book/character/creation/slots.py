"""How many Annexes of each type a character may hold."""

from collections import Counter
from dataclasses import dataclass, replace

from t13book.character.figures.sheet_figures import SheetFigures
from t13book.character.model import figure_hooks
from t13book.character.model.kinds import CharacterModel
from t13book.character.model.shapes import BUILT, AnnexType, Grade
from t13book.core.steps import Figure, Step
from t13book.rules.boons import reduce, reduce_whole


@dataclass(frozen=True)
class Slots:
    """One kind of slot. `limit` carries its working."""

    name: str
    used: int
    limit: Figure

    @property
    def free(self) -> bool:
        return self.used < self.limit


def _least(
    name: str, used: int, limits: dict[str, float], extra: int = 0, ruling: str = ""
) -> Slots:
    most = int(min(limits.values())) + extra
    terms = ", ".join(f"{what} ({int(amount)})" for what, amount in limits.items())
    text = f"{name} are limited by {terms}"
    if extra:
        text += f", plus {extra} for Resolved Edges"
    return Slots(
        name, used, Figure(most, [Step(f"{text}: at most {most}.", "Annex slots", ruling)])
    )


def annex_slots(sheet: SheetFigures) -> dict[AnnexType | None, Slots]:
    """Return the slots for all Annexes (under None) and for each type that is limited."""
    found = _usual_slots(sheet.unlent)
    for held, more in figure_hooks.annex_slots.named(sheet):
        # It is one slot of any type, so it goes to the first type that has run over.
        typed = [kind for kind in found if kind]
        over = [kind for kind in typed if found[kind].used > found[kind].limit]
        for kind in (None, *(over[:1] or typed)):
            limit = found[kind].limit
            text = f"The {held.title} adds {more}: at most {limit + more}."
            raised = Figure(limit + more, [*limit.steps, Step(text, held.rule)])
            found[kind] = replace(found[kind], limit=raised)
    return found


def _usual_slots(sheet: SheetFigures) -> dict[AnnexType | None, Slots]:
    character, boon = sheet.character, sheet.personality.boon
    held = Counter[AnnexType]()
    for annex in sheet.annexes[len(sheet.annexes) - len(character.annexes) :]:
        if annex.type in BUILT and not annex.annex.free:
            learned = figure_hooks.lower_slot.held_by(annex)
            held[BUILT[max(BUILT.index(annex.type) - learned, 0)]] += 1
    skills, talents, powers, supers = (held[kind] for kind in BUILT)
    known = len(character.proficiencies)
    overall = {f"the {sheet.personality.name} Score": boon.score}
    if character.model is CharacterModel.EXTRA:
        if sheet.personality.type in BUILT[2:]:
            overall["Hitches held"] = len(character.hitches)
        return {None: _least("Annexes", held.total(), overall)}
    if character.model is CharacterModel.ARCHETYPE and character.conflict:
        return {
            None: _least("Skills and Talents", skills + talents, {"Conflict Score": boon.score}),
            AnnexType.POWER: _least("Powers", powers, {"Conflict Draw": boon.draw}),
        }
    ruling = ""
    if sheet.rules.annexes_by_proficiency:
        overall, ruling = {"Proficiencies held": known}, "annexes_by_proficiency"
    top = max((hitch.bane for hitch in character.hitches), default=0)
    marks = {"the largest Hitch's Marks": reduce(top)}
    ruins = {"the Personality Draw": boon.draw, "the largest Hitch's Ruins": reduce(reduce(top))}
    spare = sum(figure_hooks.skill_slots.each(sheet))
    artefact = any(descendant.grade is Grade.ARTEFACT for descendant in character.descendants)
    tier = {
        "being a Yarn-Teller or holding an Artefact": sheet.tier.max_chi == "Super-Value"
        or artefact
    }
    return {
        None: _least("Annexes", held.total(), overall, spare, ruling),
        AnnexType.SKILL: _least("Skills", skills, marks | {"Proficiencies held": known}, spare),
        AnnexType.TALENT: _least("Talents", talents, marks | {"Skills held": skills}),
        AnnexType.POWER: _least(
            "Powers", powers, ruins | {"Talents held, Reduced": reduce_whole(talents)}
        ),
        AnnexType.SUPER: _least("Super-Annexes", supers, dict(tier)),
    }
