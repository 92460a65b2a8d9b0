import pytest
from playwright.sync_api import expect

import t13book as t13
from tests.browser.site import overflow, press, settle

# Whatever is named lies wholly in the window, with nothing over the middle of it.
HIDDEN = """selector => [...document.querySelectorAll(selector)].filter(part => {
    const box = part.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.top < 0 || box.bottom > innerHeight || !part.contains(top);
}).map(part => part.textContent)"""
NEEDED = ".stage .now .hand, .story .fresh, [data-part=decision] p, .stage .btn, .stage button.card"


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1280, 800), (1366, 768)])
def test_the_attack_its_newest_step_and_its_question_are_in_view(site, visit, width, height):
    page = visit(site.url("workbook", "?tab=Attack"), ready=".stage")
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    questions = 0
    while not page.get_by_role("button", name="Apply", exact=True).count():
        press(page, "Next →")
        questions += page.locator("[data-part=decision]").count()
        assert page.evaluate(HIDDEN, NEEDED) == []
    assert (questions > 2, overflow(page)) == (True, 0)


def test_a_double_click_applies_once_and_a_reload_can_still_undo_it(site, visit):
    page = visit(site.url("attack"), ready=".stage")
    press(page, "To the end")
    page.get_by_role("button", name="Apply", exact=True).dblclick(delay=60)
    settle(page)
    expect(page.get_by_role("button", name="Attack again")).to_be_visible()
    assert len(t13.load(site.folder / "ser-anwen.yaml").wounds) == 2
    page.reload()
    press(page, "Undo the last Apply")
    assert t13.load(site.folder / "ser-anwen.yaml").wounds == ()
