import json
import re

import pytest

from t13book.core.bundled import bundled
from t13book.learn import glossary
from t13book.learn.lessons import LESSONS
from t13book.learn.prose import prose
from t13book.learn.reference import pages, quick_reference
from tests.learn.rule_names import PACKAGE


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_notebook_is_its_lesson(lesson):
    path = bundled("notebooks") / f"{lesson.page}.ipynb"
    cells = json.loads(path.read_bytes())["cells"]
    lab_only = [cell for cell in cells if cell["metadata"].get("tags") == ["lab-only"]]
    assert sum(cell["cell_type"] == "code" for cell in lab_only) >= 2
    title, panel, exercises, links = (
        "".join(cell["source"]) for cell in cells if cell not in lab_only
    )
    assert title.startswith(f"# {LESSONS.index(lesson) + 1}. {lesson.title}\n")
    assert panel.endswith(f'try_it("{lesson.name[3:]}")')
    assert exercises == f'exercises("{lesson.name[3:]}")'
    assert all((path.parent / target).is_file() for target in re.findall(r"\]\((.+?)\)", links))

    assert 120 < len(lesson.text.split()) < 300, "A lesson is a few minutes' reading."
    assert [t for t in re.findall(r"\*\*(.+?)\*\*", lesson.text) if not glossary.find(t)] == []


def test_the_landing_page_lists_the_lessons_in_order():
    listing = PACKAGE / "serve/jupyter/voila/templates/t13book/lessons.html"
    tiles = re.findall(r'tile\("(.+)", "(.+)", "(.+)"\)', listing.read_text("utf-8"))
    assert tiles == [(lesson.page, lesson.title, lesson.blurb) for lesson in LESSONS]


def test_a_bold_term_opens_its_entry_and_html_stays_text():
    html = prose("Two **Hitches**, one **teapot** and <img src=x>.")
    assert 'data-args="[&quot;Hitch&quot;]">Hitches</button>' in html
    assert "<strong>teapot</strong>" in html
    assert "<img" not in html


def test_the_quick_reference_has_the_glossarys_words_and_the_engines_figures():
    sections = {section.title: section for page in pages() for section in page}
    assert sections["Defences"].terms["Soak"] == glossary.entry("Soak").text
    assert {"Boon": 26, "Value": 203, "Score": 7, "Draw": 2, "Die": "2d3+3"} in sections[
        "Boons"
    ].rows
    assert list(sections["Wounds"].rows[3].values()) == ["Crippling", 10, 36, 24, 12]
    assert quick_reference().count("<article>") == 2
