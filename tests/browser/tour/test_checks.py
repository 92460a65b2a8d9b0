"""Each of the tour's checks fires on a fault that is planted for it, and on nothing else."""

import pytest

from t13book.widgets.kit.surface import FAULT
from tests.browser.tour.routes import open_workbook
from tests.browser.tour.tourist import Tourist

PAGE = """<!doctype html>
<style>
  body { margin: 0; font: 14px/1.45 sans-serif; background: #fff; color: #111; }
  .t13-dark body { background: #111; color: #eee; }
  .bar { position: sticky; bottom: 0; height: 200px; background: Canvas; color: CanvasText; }
</style>
<body class="t13">"""
SENTENCE = "One rung up the ladder is its Value, and one rung down is its Score."
TALL = '<div style="height: 900px"></div>'
BAR = '<section class="bar">Your hand</section>'

PLANTED = {
    "a narrow column": ("squeezed text", f'<p style="width: 60px">{SENTENCE}</p>'),
    "a broken word": (
        "squeezed text",
        '<p style="width: 50px; overflow-wrap: anywhere">Proficiency</p>',
    ),
    "a cut line": (
        "clipped text",
        f'<p style="width: 200px; overflow: hidden; white-space: nowrap">{SENTENCE}</p>',
    ),
    "a cut paragraph": (
        "clipped text",
        f'<p style="height: 20px; overflow: hidden">{SENTENCE}</p>',
    ),
    "a label spilling from its button": (
        "clipped text",
        '<button style="width: 40px; white-space: nowrap">Send the results</button>',
    ),
    "a cut option": (
        "clipped text",
        '<select style="width: 70px"><option>Theatre of the Mind</option></select>',
    ),
    "a cut hint": ("clipped text", '<input type="text" size="3" placeholder="such as 7h 10d">'),
    "text over text": ("clipped text", '<p>Maiming<b style="margin-left: -30px">Mortal</b></p>'),
    "text off the left": ("clipped text", '<p style="margin-left: -30px">Maiming</p>'),
    "a button under another": (
        "covered control",
        '<button style="width: 90px">×</button>'
        '<button style="width: 90px; margin-left: -30px; position: relative">+</button>',
    ),
    "a button that never leaves a bar": (
        "covered control",
        f'{TALL}<button>Apply</button><div class="bar" style="position: fixed; width: 100%"></div>',
    ),
    "a wide page": ("sideways scrolling", '<p style="width: 500px">Wide</p>'),
    "a wide box": (
        "sideways scrolling",
        '<div style="overflow: auto"><p style="width: 500px">Wide</p></div>',
    ),
    "a question below the screen": ("out of view", f'{TALL}<p data-asks="sure">Delete it?</p>'),
    "a question behind a bar": (
        "out of view",
        f'<p data-asks="sure" style="margin-top: 500px">Delete it?</p>{TALL}{BAR}',
    ),
    "a refusal below the screen": ("out of view", f'{TALL}<p role="alert">Too many.</p>'),
    "an exception": ("page error", "<script>missing()</script>"),
    "the fault message": ("page error", f"<p>{FAULT} (KeyError).</p>"),
    "a traceback": (
        "page error",
        '<div data-mime-type="application/vnd.jupyter.stderr">KeyError</div>',
    ),
    "ink that ignores the dark": ("faint text", '<p style="color: #222">Maiming</p>'),
}
SOUND = f"""
    <p data-asks="sure">Delete it? <button>Yes</button></p>
    <p style="overflow-wrap: anywhere">{"1234567890" * 9}</p>
    <span style="position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%)">On</span>
    <div class="scroll" role="region" style="overflow: auto">
      <p style="width: 900px; text-align: right"><button>Far</button></p>
    </div>
    <details><summary>More</summary><p style="width: 20px">{SENTENCE}</p></details>
    <button style="margin-top: 300px">Under the bar until scrolled</button>{TALL}{BAR}
"""


@pytest.fixture
def size():
    return "phone"


@pytest.fixture
def tourist(context, tmp_path):
    """Unlike `tour`, it may end with findings."""
    return Tourist(context.new_page(), tmp_path)


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(tourist, fault):
    kind, html = PLANTED[fault]
    tourist.page.set_content(PAGE + html)
    tourist.look("Planted")
    assert {finding.kind for finding in tourist.findings} == {kind}


def test_a_sound_page_passes_and_is_left_where_it_was(tourist):
    tourist.page.set_content(PAGE + SOUND)
    tourist.look("Sound")
    assert tourist.findings == []
    assert tourist.page.evaluate("[scrollY, document.querySelector('.scroll').scrollLeft]") == [
        0,
        0,
    ]


def test_a_finding_names_the_screen_the_size_and_the_element(tourist):
    tourist.page.set_content(f"{PAGE}{TALL}<p class='big'>Victory</p>")
    tourist.look("The ending", tourist.page.get_by_text("Victory"))
    (finding,) = tourist.findings
    assert str(finding).startswith(
        'The ending, at 360×640 in the light: out of view: p.big "Victory"'
    )
    assert finding.picture.exists()


def test_a_question_may_be_scrolled_away_from(tourist):
    tourist.page.set_content(f'{PAGE}<p data-asks="sure">Delete it?</p>{TALL}<button>More</button>')
    tourist.press("More")
    tourist.look("Further down")
    assert tourist.findings == []


def test_a_lesson_squeezed_by_another_panels_style_is_found(tourist, site):
    open_workbook(tourist, site, "Learn")
    tourist.press("Start the first lesson")
    tourist.look("Lesson 1")
    assert tourist.findings == []
    tourist.page.add_style_tag(
        content=".t13 .box.scene { display: grid; grid-template-columns: 44px 1fr; gap: 14px; }"
    )
    tourist.look("Lesson 1")
    squeezed = [finding.element for finding in tourist.findings if finding.kind == "squeezed text"]
    assert any(element.startswith('p "T13 is a roleplaying game') for element in squeezed)
