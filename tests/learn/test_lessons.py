import ast
import json
import re
from random import Random

import pytest

from t13book.core.bundled import bundled
from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.learn import glossary
from t13book.learn.course import boons
from t13book.learn.lessons import LESSONS, lesson
from t13book.learn.reference import pages, quick_reference
from t13book.rules.cards import cards
from t13book.widgets.teaching.board import terms
from tests.learn.rule_names import PACKAGE

STEPS = {step.__name__: step for taught in LESSONS for step in taught.steps}
# Worked out from the rules: every move that does what each step asks.
ANSWERS = {
    "open_the_strongbox": ["Nan"],
    "practise": list(range(16, 27)),  # Boon 5 has Value 16, and 5 Reduces to 2.
    "lift_the_gate": ["Rook"],  # 66 + 83 = 149 is Boon 22.
    "lean_a_pair": [16, 17, 18, 19, 20],
    "answer_the_call": ["Key"],
    "make_do": ["Dominion"],  # Yang and black, as Key is.
    "make_it_last": ["A week"],  # 5 + 15 + 21 of 45 Chi.
    "choose_the_world": ["A myth"],
    "know_more": [3, 4],
    "tempt_fate": ["It shows 6"],
    "give_in": ["Pocket it"],
    "build_an_ability": ["Lock-picking"],
    "add_a_drawback": ["Give it a drawback"],
    "strike": ["9♦"],
    "use_a_spade": ["10♠"],  # 10 + 2 pays Crippling's 12.
    "lead_high": ["9♠ Q♥", "8♠ Q♥"],  # Only a Queen allows Mortal, and Q♥ 3♦ is 15 of its 16.
    "only_spar": ["A sparring match"],  # 17 Pips pay 3 × 5, but also 2 × 8.
    "dodge": ["10♣"],
    "parry": ["6♦"],
    "block": ["10♦"],
    "soak": ["K♦"],
    "patch_her_up": ["7♥"],
    "let_time_pass": [7, 9, 11, 13],
    "shrug_it_off": [2, 3],
    "commit": ["Sabre"],
    "lunge": ["J♦", "K♠", "J♦ K♠"],
    "recover": ["Wait and draw"],
    "make_a_pattern": ["8♣ 8♠"],
    "borrow_a_card": ["J♠"],
    "read_a_card": ["10♣"],
    "turn_it_round": ["Turn its meaning round"],
    "win_by_a_mile": ["A diary’s clasp"],
    "press_home": ["Count the Level as Pips"],  # 12 + 8 pays Mortal's 16.
    "set_the_difficulty": [5, 6],  # 2d6 beats them on 26 and 21 rolls of 36.
    "rule_on_a_tie": ["“You catch the gutter"],
    "size_the_danger": ["Low Stakes"],
}


def brief(move):
    if move.number is not None:
        return move.number
    return " ".join(map(str, move.cards)) or re.split(" ·|[,:]", move.option)[0]


@pytest.mark.parametrize("name", STEPS)
def test_a_step_accepts_exactly_the_moves_that_the_rules_bear_out(name):
    step = STEPS[name](Random(1))
    anything = [brief(move) for move in step.moves()]
    assert [brief(move) for move in step.solutions()] == ANSWERS.get(name, anything)


@pytest.mark.parametrize("name", STEPS)
def test_a_step_is_short_and_names_at_most_two_terms_and_only_afterwards(name):
    step = STEPS[name](Random(1))
    assert len(f"{step.scene} {step.ask}".split()) <= 50
    assert 10 < len(step.naming.split()) <= 45
    assert terms(step.scene + step.ask) == []
    assert len(terms(step.naming)) <= 2
    assert [term for term in terms(step.naming) if not glossary.find(term)] == []


def test_the_first_lesson_reads_its_dice_out():
    step = boons.open_the_strongbox(Random(1))
    assert "2 dice with 10 sides, minus 1" in step.play(next(step.solutions())).story


def test_no_sentence_of_a_lesson_has_a_figure_typed_into_it():
    typed = [
        text.value
        for path in [*(PACKAGE / "learn/course").glob("*.py"), PACKAGE / "learn/puzzles.py"]
        for text in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(text, ast.Constant) and isinstance(text.value, str)
        if re.search(r"\b\d", text.value) and re.search(r"[a-z][.?](\s|$)", text.value)
        if ">>>" not in text.value
    ]
    assert typed == []


@pytest.mark.parametrize(
    ("played", "story"),
    [
        ("QH 3D", "That is 15 Pips, and Mortal would cost 16."),
        ("9S 8S", "That is 21 Pips, but your highest card, 9♠, allows nothing worse."),
    ],
)
def test_an_attack_that_falls_short_says_whether_the_cost_or_the_limit_held_it(played, story):
    assert STEPS["lead_high"](Random(1)).play(Move(cards=cards(played))).story == story


def test_the_duels_best_attack_meets_a_block_and_leaves_rt():
    # Both cards are higher than the 10♥, which is driven through: Flesh costs 2 × 5.
    upshot = STEPS["lunge"](Random(1)).play(Move(cards=cards("KS JD")))
    assert upshot.headline == "Corvin takes Flesh 10♥"
    assert "Sabre takes 7 RT." in upshot.story


def test_the_first_lesson_opens_on_play_and_tells_each_roll_as_it_fell():
    step = lesson(1).steps[0](Random(13))
    assert "stories" in step.scene
    assert [speaker for speaker, _ in step.talk][:2] == ["The Referee", "You, as Mara the thief"]
    rolls = [step.play(Move()) for _ in range(80)]
    stories = {
        ((sum(roll.dice) > 5) - (sum(roll.dice) < 5), roll.story.split()[1]) for roll in rolls
    }
    assert stories == {(1, "lock"), (0, "opens,"), (-1, "will")}


@pytest.mark.parametrize(
    ("name", "move", "refusal"),
    [
        ("lead_high", Move(cards=cards("QH")), "Pick 2 cards"),
        ("lead_high", Move(cards=cards("QH QH")), "each of them once"),
        ("strike", Move(cards=cards("AS")), "only cards from the hand"),
        ("practise", Move(number=99), "from 13 to 26"),
        ("give_in", Move("Eat it"), "not a known choice"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused(name, move, refusal):
    with pytest.raises(T13Error, match=refusal):
        STEPS[name](Random(1)).play(move)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_notebook_is_its_lesson(lesson):
    path = bundled("notebooks") / f"{lesson.page}.ipynb"
    cells = json.loads(path.read_bytes())["cells"]
    lab_only = [cell for cell in cells if cell["metadata"].get("tags") == ["lab-only"]]
    assert sum(cell["cell_type"] == "code" for cell in lab_only) >= 2
    title, panel, links = ("".join(cell["source"]) for cell in cells if cell not in lab_only)
    assert title == f"# {LESSONS.index(lesson) + 1}. {lesson.title}"
    assert panel.endswith(f'take_lesson("{lesson.name[3:]}")')
    assert all((path.parent / target).is_file() for target in re.findall(r"\]\((.+?)\)", links))


def test_the_landing_page_lists_the_lessons_in_order():
    listing = PACKAGE / "serve/jupyter/voila/templates/t13book/lessons.html"
    tiles = re.findall(r'tile\("(.+)", "(.+)", "(.+)"\)', listing.read_text("utf-8"))
    assert tiles == [(lesson.page, lesson.title, lesson.blurb) for lesson in LESSONS]


def test_the_quick_reference_has_the_glossarys_words_and_the_engines_figures():
    sections = {section.title: section for page in pages() for section in page}
    assert sections["Defences"].terms["Soak"] == glossary.entry("Soak").text
    assert {"Boon": 26, "Value": 203, "Score": 7, "Draw": 2, "Die": "2d3+3"} in sections[
        "Boons"
    ].rows
    assert list(sections["Wounds"].rows[3].values()) == ["Crippling", 10, 36, 24, 12]
    assert quick_reference().count("<article>") == 2
