"""Random characters that break no creation rule."""

from collections.abc import Sequence
from typing import Any, TypeVar

from t13book.character import archetypes
from t13book.character.creation.core_choices import CHOICES
from t13book.character.creation.ideas import FAMILY_NAMES, GIVEN_NAMES, IDEAS, TRADES, ready_hitch
from t13book.character.figures.statblock import GROUPINGS
from t13book.character.gear import GEAR, gear
from t13book.character.model import edits
from t13book.character.model.character import Character
from t13book.character.model.hexagrams import HEXAGRAMS
from t13book.character.model.kinds import MODEL_TIERS, CharacterModel, CharacterType, Rating, Tao
from t13book.character.model.shapes import EXTRA_KINDS, AnnexType
from t13book.character.sheet import Sheet
from t13book.core.chance import Chance
from t13book.core.names import look_up
from t13book.rules.facets import PAIRS, Facet
from t13book.rules.house import Rules, house_rules

T = TypeVar("T")

_MODELS = (CharacterModel.FULL, CharacterModel.ARCHETYPE, CharacterModel.LITE)
KINDS: tuple[str, ...] = (*CharacterType, *_MODELS)
_WOEFUL = (CharacterType.GOBLIN, CharacterType.DEMON, CharacterType.DEMON_LORD)


class _Luck:
    def __init__(self, seed: int | None) -> None:
        self.chance = Chance.seeded(seed)

    def between(self, low: int, high: int) -> int:
        face, self.chance = self.chance.roll(max(high - low, 0) + 1)
        return low + face - 1

    def some(self, items: Sequence[T], count: int) -> list[T]:
        order, self.chance = self.chance.shuffled(items)
        return list(order[:count])

    def one(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]


def random_character(kind: str = "Grunt", seed: int | None = None, rules: Rules = None) -> Sheet:
    """Make a legal character of a type, or of the Full, Archetype or Lite model, or an Extra.

    >>> from t13book.character.generator import random_character
    >>> hero = random_character("hero", seed=13)
    >>> hero.kind, hero.problems()
    ('Hero', [])
    """
    extras = ("Extra", *TRADES)
    chosen = look_up(kind, {str(kind): kind for kind in (*KINDS, *extras)}, "kind of character")
    if chosen in extras:
        return quick_extra("Chorus" if chosen == "Extra" else chosen, seed, rules)
    luck = _Luck(seed)
    sheet = Sheet(_outline(luck, chosen), house_rules(rules))
    sheet = _equipped(luck, _skilled(luck, _hitched(luck, _haunted(luck, sheet))))
    if sheet.has_extra_iching:
        sheet = sheet.edit(extra_hexagram=luck.one(HEXAGRAMS).number)
    sheet = _decided(luck, sheet)
    return sheet.edit(chi=min(sheet.max_chi // 2, 5 * int(sheet.personality.boon)))


def _decided(luck: _Luck, sheet: Sheet) -> Sheet:
    """Choose for each Core that chooses from a list."""
    taken, chosen = {facet.lore.persona for facet in sheet.personas}, {}
    for core in (core for core in sheet.cores if core in CHOICES):
        options = CHOICES[core].options
        if offered := [
            option for option in (options(sheet) if options else ()) if option not in taken
        ]:
            chosen[core] = luck.one(offered)
    return sheet.edit(chosen=chosen)


def _outline(luck: _Luck, kind: str) -> Character:
    data: dict[str, Any] = {"name": f"{luck.one(GIVEN_NAMES)} {luck.one(FAMILY_NAMES)}"}
    data["common_dice"] = True
    data["model" if kind in _MODELS else "type"] = kind
    if kind == CharacterModel.ARCHETYPE:
        stats = luck.one(list(GROUPINGS.values())[1:])
        data["stats"] = {stat: luck.between(9, 17) for stat in stats}
    elif kind not in (CharacterModel.LITE, CharacterType.INCREATED):
        data["facets"] = {yang: luck.between(4, 9) + luck.between(4, 9) for yang, _ in PAIRS}
    if kind == CharacterType.KAIJU:
        data["size"] = luck.between(16, 32)
    if kind == CharacterModel.FULL:
        data["type"] = CharacterType.HERO
    return Character.of(data)


def _haunted(luck: _Luck, sheet: Sheet) -> Sheet:
    """Give a Full character another self."""
    if sheet.character.model is not CharacterModel.FULL:
        return sheet
    persona, core, hitch = luck.some(list(Facet), 3)
    second_self = {"name": luck.one(GIVEN_NAMES), "persona": persona, "core": core}
    character = second_self | {"hitches": [ready_hitch(sheet.block, hitch)]}
    return sheet.edit(
        alternates={"kind": "Past-Life", "similarity": "Similar", "character": character}
    )


def _hitched(luck: _Luck, sheet: Sheet) -> Sheet:
    character = sheet.character
    tier = MODEL_TIERS.get(character.model) or character.type.tier
    fewest = max(tier.fewest_hitches, 2)
    count = min(luck.between(fewest, fewest + 1), tier.most_hitches)
    facets, hitches = luck.some(list(Facet), count), []
    for index, facet in enumerate(facets):
        base = sheet.block.base(facet)
        if character.type is CharacterType.INCREATED:
            bane = luck.between(14, 26)
        else:
            woe = character.type in _WOEFUL and not index
            bane = base + luck.between(1, 4) if woe else luck.between(5, base)
        hitches.append(ready_hitch(sheet.block, facet, bane))
    sheet = sheet.edit(hitches=hitches)
    if character.model is CharacterModel.ARCHETYPE:
        sheet = archetypes.draw(sheet, seed=luck.between(1, 10**6)).sheet
        return sheet.edit(lines={yang: luck.one(list(Tao)) for yang in sheet.iching.ties})
    best = facets if character.model is CharacterModel.LITE else _best(luck, sheet)
    lines = {yang: luck.one(list(Tao)) for yang in sheet.iching.ties}
    return sheet.edit(persona=best[0], core=best[1], lines=lines)


def _best(luck: _Luck, sheet: Sheet) -> list[Facet]:
    return sorted(luck.some(list(Facet), len(Facet)), key=sheet.block.base, reverse=True)


def _if_legal(sheet: Sheet, field: str, entry: dict[str, Any]) -> Sheet:
    after = sheet.showing(edits.add(sheet.character, (field,), entry))
    return sheet if after.problems() else after


def _skilled(luck: _Luck, sheet: Sheet) -> Sheet:
    best = [facet for facet in _best(luck, sheet)[:4] if sheet.block.base(facet)]
    lite = sheet.character.model is CharacterModel.LITE
    for facet in best:
        known = {"name": IDEAS[facet].proficiency, "facet": facet}
        sheet = _if_legal(
            sheet, "proficiencies", known | {"stack": luck.between(1, 3 if lite else 1)}
        )
    held = sheet.character.proficiencies
    for index, proficiency in enumerate(() if lite else held[: 3 if sheet.heroic else 1]):
        annex = {
            "name": IDEAS[proficiency.facet].annex,
            "root": held[index - 1].name,
            "channel": proficiency.name,
        }
        umbrals = [Facet.QUIET] if index == 2 else []
        sheet = _if_legal(sheet, "annexes", annex | {"umbrals": umbrals})
    return sheet


def _equipped(luck: _Luck, sheet: Sheet) -> Sheet:
    if sheet.type is CharacterType.KAIJU or sheet.type is CharacterType.INCREATED:
        facet = sheet.character.persona[0]
        might = {"name": "Raw might", "root": facet, "channel": facet, "mode": facet.lore.modes[0]}
        return _if_legal(sheet, "annexes", might)
    for shelf in ("Weapons", "Armour"):
        sheet = _if_legal(sheet, "descendants", gear(luck.one(list(GEAR[shelf]))))
    return sheet


def quick_extra(kind: str = "Chorus", seed: int | None = None, rules: Rules = None) -> Sheet:
    """Make a Vex, Chorus, Cast or Force-of-Nature that is ready to fight.

    >>> from t13book.character import generator
    >>> generator.quick_extra("Cast", seed=13).kind
    'Cast Extra'
    """
    master = look_up(kind, {name: master for master, name in EXTRA_KINDS.items()}, "kind of Extra")
    luck, rank = _Luck(seed), list(EXTRA_KINDS).index(master)
    channel = luck.one([Facet.TRIAL, Facet.BURDEN, Facet.KEY, Facet.INERTIA, Facet.NATURE])
    root, *umbrals = luck.some(list(Facet), 1 + rank)
    annex = {"root": root, "channel": channel, "umbrals": umbrals, "mode": "physical"}
    character = Character.of(
        name=luck.one(TRADES[EXTRA_KINDS[master]]),
        model="extra",
        common_dice=True,
        scale=luck.between(rank - 1, 2 * rank + 1),
        rating=list(Rating)[rank + 1],
        master=annex | ({"type": master} if master is AnnexType.SUPER else {}),
    )
    sheet = Sheet(character, house_rules(rules))
    # Under one of the caps on Talents, a Chorus needs two Hitches.
    flaws = luck.some(list(Facet), 2 if rank else 0)
    return sheet.edit(hitches=[ready_hitch(sheet.block, facet) for facet in flaws])
