"""The creation rules for a character as a whole."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from t13book.character.creation import annex_checks, core_choices, file_checks
from t13book.character.creation.problem import Problem
from t13book.character.figures import gnarls
from t13book.character.figures.sheet_figures import SheetFigures
from t13book.character.figures.statblock import GROUPINGS
from t13book.character.model import edits, figure_hooks
from t13book.character.model.character import Character
from t13book.character.model.kinds import Age, CharacterModel, CharacterType, Experience
from t13book.core.errors import quoted
from t13book.core.names import fold
from t13book.core.words import counted, listed, number
from t13book.rules.facets import PAIR_TOTAL, Facet

LARGEST_BANE, LARGEST_TWISTED_BANE = 40, 82
_TWISTED = (CharacterType.DEMON_LORD, CharacterType.INCREATED)
_EXTRA_SCALE = (-3, 20)
_STATS = (8, 18)


def findings(sheet: SheetFigures) -> Iterator[Problem]:
    """Yield every problem and hint, so that all can be shown together."""
    yield from file_checks.findings(sheet.character)
    for check in (_self, _facets, _hitch_count, _hitches, _holdings, _names, _alternates):
        yield from check(sheet)
    yield from core_choices.findings(sheet)
    yield from annex_checks.findings(sheet)


def _self(sheet: SheetFigures) -> Iterator[Problem]:
    character = sheet.character
    put = partial(edits.put, character)
    if character.name == Character.model_fields["name"].default:
        yield Problem("name", "This character has no name yet.", "Geometry", hint=True)
    if character.model.typed or (
        character.model is CharacterModel.ARCHETYPE and not character.conflict
    ):
        for name, chosen in (("Persona", character.persona), ("Core", character.core)):
            if not chosen:
                text = f"A character needs at least one {name}."
                yield Problem(name.lower(), text, name, f"Choose a {name}")
    if character.model is CharacterModel.EXTRA and not character.master:
        plain = partial(put, ("master",), {"root": "Trial", "channel": "Trial"})
        yield Problem("master", "An Extra needs a Master Annex.", "Extra", "Add one", plain)
    for core in sheet.cores_with(figure_hooks.extra_iching):
        if not character.extra_hexagram:
            text = f"A {core.lore.core.name} has an extra hexagram. Choose it under Details."
            yield Problem("hexagram", text, "I-Ching", hint=True)
    if character.model is CharacterModel.LITE:
        own = {entry.facet for entry in character.hitches} | {
            entry.facet for entry in character.proficiencies
        }
        if not {*character.persona, *character.core} <= own:
            text = "A Lite's Persona and Core are of the Facets of its Hitches or Proficiencies."
            yield Problem("lite self", text, "Lite", hint=True)
    if character.age is Age.AGED and character.experience in (None, Experience.FRESH):
        text = "An Aged character must be Experienced or Veteran."
        fix = partial(put, ("experience",), "experienced")
        yield Problem("aged", text, "Age", "Make them Experienced", fix)
    if character.model.typed and character.type is CharacterType.KAIJU and not character.size:
        fix = partial(put, ("size",), 20)
        yield Problem("size", "A Kaiju needs a Size Annex.", "Size", "Make it Size 20", fix)
    if character.model.typed and sheet.type is not character.type:
        cause = "A Size Annex" if sheet.type is CharacterType.KAIJU else "A Woe"
        text = f"{cause} makes this {character.type} a {sheet.type}."
        fix = partial(put, ("type",), sheet.type)
        yield Problem("turned", text, "Character type", f"Call them a {sheet.type}", fix, hint=True)
    extra, scale = character.model is CharacterModel.EXTRA, sheet.block.scale
    bought = character.cards_for_scale
    low, high = _EXTRA_SCALE if extra else (scale, len(character.hitches) + bought)
    if not low <= scale <= high:
        counts = "Hitches and cards given up" if bought else "Hitches"
        limit = "from −3 to 20 for an Extra" if extra else f"at most the number of {counts}, {high}"
        legal = min(max(scale, low), high) if extra else high
        text, fix = f"Scale is {limit}, not {number(scale)}.", partial(put, ("scale",), legal)
        yield Problem("scale", text, "Scale", f"Set Scale to {number(legal)}", fix)


def _facets(sheet: SheetFigures) -> Iterator[Problem]:
    character, block = sheet.character, sheet.block
    if character.model is CharacterModel.ARCHETYPE:
        if not any(set(character.stats) <= set(stats) for stats in GROUPINGS.values()):
            text = "An Archetype's Stats should all come from one grouping."
            yield Problem("stats", text, "Archetype", "Choose a grouping")
        for stat, boon in character.stats.items():
            legal = min(max(boon, _STATS[0]), _STATS[1])
            if legal != boon:
                text = f"An Archetype's Stats are from 8 to 18, but {stat} is {boon}."
                fix = partial(character.but, stats=character.stats | {stat: legal})
                yield Problem(f"stat {stat}", text, "Archetype", f"Set it to {legal}", fix)
    for yang, yin in character.pairing.pairs if block.paired else ():
        boons = (block.base(yang), block.base(yin))
        rejoin = partial(edits.set_joined, character, yang, True)
        if not character.joined(yang):
            if character.model is not CharacterModel.FULL:
                text = f"Only a Full character may choose to unjoin {yang} and {yin}."
                yield Problem(f"unjoined {yang}", text, "Facet", "Join them", rejoin)
        elif sum(boons) != PAIR_TOTAL or min(boons) < 1:
            text = (
                f"{yang} {boons[0]} and {yin} {boons[1]} are a joined pair, so each must be from 1 "
                f"to 25 and the two must add up to {PAIR_TOTAL}."
            )
            yield Problem(f"pair {yang}", text, "Facet", f"Let {yin} follow", rejoin)


def _hitch_count(sheet: SheetFigures) -> Iterator[Problem]:
    character, tier = sheet.character, sheet.tier
    chosen = [hitch for hitch in character.hitches if not hitch.from_wound]
    # A Woe that a Wound dealt must not make the rest of the sheet illegal.
    wounded = character.model.typed and len(chosen) < len(character.hitches)
    fewest = min(tier.fewest_hitches, character.type.tier.fewest_hitches if wounded else 99)
    if not fewest <= len(chosen) <= tier.most_hitches:
        text = f"A {sheet.kind} has {fewest} to {tier.most_hitches} Hitches, not {len(chosen)}."
        if len(chosen) < fewest:
            fix = partial(edits.add, character, ("hitches",), edits.BLANKS["hitches"])
            yield Problem("hitches", text, "Hitch", "Add a Hitch", fix)
        else:
            yield Problem("hitches", text, "Hitch", "Remove a Hitch, or change type")
    elif character.experience and character.model.typed:
        low, high = character.experience.hitches(tier)
        if not low <= len(chosen) <= high:
            text = f"{character.experience} {sheet.kind}s usually have {low} to {high} Hitches."
            yield Problem("experience", text, "Character type", hint=True)
        if character.experience is Experience.MAXED and sheet.block.scale < len(chosen):
            text = f"A Maxed character's Scale usually matches their {len(chosen)} Hitches."
            yield Problem("maxed", text, "Character type", hint=True)
        resolved = sum(bool(hitch.resolved) for hitch in chosen)
        if character.experience is Experience.VETERAN and resolved < 2:
            text = "A Veteran has usually resolved two or more Hitches."
            yield Problem("veteran", text, "Character type", hint=True)


def _hitches(sheet: SheetFigures) -> Iterator[Problem]:
    character = sheet.character
    largest = LARGEST_TWISTED_BANE if sheet.type in _TWISTED else LARGEST_BANE
    for index, hitch in enumerate(character.hitches):
        name, tier = quoted(hitch.name), sheet.block.tier(hitch)
        if hitch.resolved or hitch.from_wound:
            continue
        legal = min(max(hitch.bane, 1), largest)
        if legal != hitch.bane:
            text = f"A Bane is from 1 to {largest}, but {name} has {number(hitch.bane)}."
            fix = partial(edits.put, character, ("hitches", index, "bane"), legal)
            yield Problem(f"bane {hitch.name}", text, "Hitch", f"Set it to {legal}", fix)
        wanted = f"{name} is a {tier}, which has {counted(tier.gnarls, 'Gnarl')}"
        if len(hitch.gnarls) > tier.gnarls:
            fix = partial(
                edits.put, character, ("hitches", index, "gnarls"), hitch.gnarls[: tier.gnarls]
            )
            text = f"{wanted}, not {len(hitch.gnarls)}."
            yield Problem(f"gnarls {hitch.name}", text, "Gnarl", "Drop the last", fix)
        elif len(hitch.gnarls) < tier.gnarls:
            text = f"{wanted}; {len(hitch.gnarls) or 'none'} chosen so far."
            yield Problem(f"few gnarls {hitch.name}", text, "Gnarl", hint=True)
        most = gnarls.knots(hitch)
        if len(hitch.proficiencies) > most:
            held = counted(most, "Proficiency", "Proficiencies")
            text = f"{name} has Bane {hitch.bane}, so holds {held}, not {len(hitch.proficiencies)}."
            yield Problem(f"knots {hitch.name}", text, "Hitch", "Remove one, or raise the Bane")
        if not hitch.triggers:
            yield Problem(
                f"trigger {hitch.name}", f"{name} has no Trigger yet.", "Hitch", hint=True
            )


def _holdings(sheet: SheetFigures) -> Iterator[Problem]:
    character = sheet.character
    lite = character.model is CharacterModel.LITE
    known = sum(proficiency.stack if lite else 1 for proficiency in character.proficiencies)
    # The slots that Abundance adds are only for the Incarna's Facet.
    native = sum(proficiency.facet is character.incarna for proficiency in character.proficiencies)
    idle = max(sheet.incarna_slots - native, 0)
    slots = sheet.proficiency_slots + len(sheet.maimings) - idle
    if known > slots:
        text = f"{counted(known, 'Proficiency', 'Proficiencies')}, but only {slots} slots."
        yield Problem("proficiencies", text, "Proficiency", "Remove one, or add a Hitch")
    limits = {"chi": sheet.max_chi, "yin": sheet.max_yin, "yang": sheet.max_yang}
    for key, most in (limits | {"twists": sheet.max_twists}).items():
        held = getattr(character, key)
        if held > most:
            text = f"{number(held)} {key.title()} is more than the {number(most)} that can be held."
            fix = partial(edits.put, character, (key,), int(most))
            advice = key == "chi" and figure_hooks.spare_chi.first(sheet, character)
            if advice:
                yield Problem(key, f"{text} {advice}", "Chi", hint=True)
            else:
                yield Problem(key, text, "Chi", f"Keep {number(most)}", fix)
    for facet, held in character.sway.items():
        boon = sheet.block.effective(facet)
        if held > boon:
            text = f"{facet} stores at most {boon} {facet.lore.sway}, not {number(held)}."
            fix = partial(character.but, sway=character.sway | {facet: boon})
            yield Problem(f"sway {facet}", text, "Sway", f"Keep {boon}", fix)


def _names(sheet: SheetFigures) -> Iterator[Problem]:
    character = sheet.character
    annexes = [annex.name for _, annex in character.every_annex()]
    for what, names in (
        ("Annexes", annexes),
        ("Proficiencies", [p.name for p in character.proficiencies]),
    ):
        counts = Counter(map(fold, names))
        if twice := dict.fromkeys(quoted(name) for name in names if counts[fold(name)] > 1):
            text = f"Two {what} share the name {listed(twice)}; only the first can be used."
            yield Problem(f"same {what.lower()}", text, "Character file", "Rename one")
    known = {"", "personality", *map(fold, [*sheet.sources, *Facet])}
    for index, wound in enumerate(character.wounds):
        if fold(wound.struck) not in known:
            text = f"A Wound lies on {quoted(wound.struck)}, which is not on this sheet."
            fix = partial(edits.put, character, ("wounds", index, "struck"), None)
            yield Problem(f"struck {wound.struck}", text, "Wound", "Move it to the body", fix)


def _alternates(sheet: SheetFigures) -> Iterator[Problem]:
    character = sheet.character
    if character.model is CharacterModel.FULL and not character.alternates:
        text = "A Full character has at least one other self."
        fix = partial(edits.put, character, ("model",), "detailed")
        yield Problem("alternates", text, "Alternate", "Make them Detailed", fix)
    if (
        character.model.typed
        and sheet.type is CharacterType.GRUNT
        and len(character.alternates) > 2
    ):
        yield Problem(
            "many alternates", "Grunts seldom have over two Alternates.", "Alternate", hint=True
        )
    for alternate in character.alternates:
        name = quoted(alternate.character.name)
        if (
            character.model is CharacterModel.LITE
            and alternate.character.model is not CharacterModel.EXTRA
        ):
            text = f"A Lite's Alternates are Extras, but {name} is not."
            yield Problem(f"lite alternate {name}", text, "Alternate", "Make it an Extra")
        its_sheet = sheet.alternate(alternate)
        for problem in findings(its_sheet.unlent):
            if not problem.stands(its_sheet.character):
                continue
            shared = character.model is CharacterModel.FULL or not alternate.character.unjoined
            if shared and problem.key.startswith("unjoined"):
                continue
            text = f"Alternate {name}: {problem.text}"
            yield Problem(f"{name} {problem.key}", text, problem.rule, "Open that Alternate")
