"""No prompt names a thing that the workbook cannot explain.

T13 gives each of its things a capital letter. So every capitalised word of a question, an option
or a prompt must belong to a glossary entry, a card, a Facet, an effect, or the game's own cast.
"""

import re
from functools import cache
from random import Random

import pytest

import t13book as t13
from t13book.character import rolling
from t13book.combat import Attack, begin_attack, distress, players, set_table
from t13book.core.bundled import bundled
from t13book.core.hooks import EFFECTS
from t13book.learn import glossary
from t13book.learn.guide.cards import deck
from t13book.learn.guide.facets import every_facet
from t13book.ordeal import Ordeal, computer, ready_ordeal
from t13book.rules import data
from t13book.rules.cards import PACK
from tests.ordeal.tables import oddity, random_setup

SAMPLES = [t13.load(path) for path in sorted(bundled("characters").glob("*.yaml"))]
WORD = r"[^\W\d_][\w’'-]*"
# These are only names for a new Hitch or Annex, and have no rules of their own.
BARE_NAMES = ["Impoverished", "Exposed", "Lament", "Mutation"]
# The step that names a Tide card goes on to say what it does.
TIDES = [row["tide"] for row in data.records("cards.csv")]
# A capital that only opens a sentence, a label or a quotation says nothing.
OPENING = re.compile(rf"(^|[.?!:;·“]\s*|”\s+){WORD}")


def phrases(names):
    """Match any of some names, in the singular, the plural or the possessive."""
    stems = {re.escape(name.removesuffix("s")) for name in map(str, names) if name[:1].isupper()}
    longest_first = "|".join(sorted(stems, key=len, reverse=True))
    return re.compile(rf"\b(?:{longest_first})(?:s|es|ed|d|ing)?(?:['’]s)?(?!\w)")


@cache
def explained():
    names = [name for entry in glossary.entries() for name in (entry.term, *entry.also)]
    for guide in deck():
        names += [*guide.names, *guide.yarn.places, *guide.yarn.places.values()]
    names += [name for guide in every_facet() for name in guide.names]
    names += [name for effect in EFFECTS.values() for name in (effect.name, effect.family.name)]
    return names


def strings(saved):
    if isinstance(saved, dict):
        saved = list(saved.values())
    if isinstance(saved, list | tuple):
        return [text for item in saved for text in strings(item)]
    return [saved] if isinstance(saved, str) else []


def cast(*sheets):
    """What the characters themselves have named, which their sheets show."""
    names = [text for sheet in sheets for text in strings(sheet.character.plain())]
    return [*names, *(word for sheet in sheets for word in sheet.name.split())]


def unexplained(texts, own_names):
    known, found = phrases([*explained(), *BARE_NAMES, *TIDES, *own_names]), {}
    for text in texts:
        rest = re.sub(r"[JQKA][♦♥♣♠]", "card", known.sub("name", text))
        rest = OPENING.sub(" ", rest)
        for word in re.findall(WORD, rest):
            if word[0].isupper() and len(word) > 1 and not glossary.find(word):
                found.setdefault(word, text)
    return found


def prompts(steps):
    return {step.text for step in steps if step.prompt}


def asked_in(state, steps, player, most=400):
    """Play on, and return every question, option and prompt that comes up."""
    texts = prompts(steps)
    for _ in range(most):
        if state.decision is None:
            break
        texts |= {state.decision.prompt, *(option.label for option in state.decision.options)}
        state, steps = state.apply(player(state))
        texts |= prompts(steps)
    return texts


def test_the_check_finds_a_word_that_nothing_explains():
    texts = [
        "Mara plays K♠ as Wyrd Tarot. Then Soak it with a Frobnitz.",
        "Take 1 Level (Blick).",
        "Zounds: 2 Pips",
    ]
    assert unexplained(texts, cast(t13.sample("Mara Quill"))) == {
        "Frobnitz": texts[0],
        "Blick": texts[1],
    }


def unexplained_in(setup, seed):
    state, steps = Ordeal.deal(setup, seed=seed)
    player = computer.choose if seed % 2 else computer.at_random(Random(seed))
    texts = asked_in(state, steps, player)
    assert texts
    sheets = (one.sheet for one in state.board.combatants.values())
    names = [*strings(state.board.setup.plain()), *state.board.players, *cast(*sheets)]
    return unexplained(texts, names)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("ready", ["duel", "chase", "crafting"])
def test_the_ready_ordeals(ready, seed):
    assert unexplained_in(ready_ordeal(ready), seed) == {}


@pytest.mark.parametrize("seed", range(20))
def test_random_tables_full_of_effects(seed):
    setup, pick = random_setup(seed, SAMPLES), Random(seed)
    entrants = [entrant.but(sheet=oddity(pick)) for entrant in setup.entrants]
    assert unexplained_in(setup.edit(entrants=entrants), seed) == {}


def test_attacks_with_every_facet():
    texts = set()
    for seed, facet in enumerate([*t13.Facet] * 3):
        pick = Random(seed)
        one, other = pick.sample(SAMPLES, 2)
        table = set_table([one, other], "high", seed=seed)
        begun = begin_attack(table, Attack(one.name, other.name, facet), pick.sample(PACK, 3))
        texts |= asked_in(*begun, players.at_random(pick))
    assert len(texts) > 40
    assert unexplained(texts, cast(*SAMPLES)) == {}


def test_tests_and_traumas():
    texts = set()
    for seed, facet in enumerate([*t13.Facet] * 4):
        sheet = t13.Sheet(SAMPLES[seed % len(SAMPLES)].character, t13.HouseRules(criticals=True))
        for attempt in (rolling.attempt, rolling.attempt_cards):
            tried = attempt(sheet, facet, 2 + seed % 9, tested=facet)
            texts |= prompts(tried.roll(seed=seed).steps)
    for card in PACK:
        texts |= prompts(distress(SAMPLES[0], card, pay=False, die=1).steps)
    assert len(texts) > 20
    assert unexplained(texts, cast(*SAMPLES)) == {}
