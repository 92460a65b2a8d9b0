"""Double clicks, quick clicks and typing, over a slow link and a quick one."""

import pytest
from playwright.sync_api import expect

from t13book import load
from tests.browser.site import eventually, press, settle
from tests.browser.slow_link import SlowLink

MARA = "?character=mara-quill&view=Sheet"


@pytest.fixture(params=[0, 0.12], ids=["no lag", "120 ms of lag"])
def link(request, site):
    with SlowLink(site, request.param) as proxy:
        yield proxy


def open_over(link, visit, app, query=""):
    page = visit(link.url(app, query))
    page.wait_for_function("Object.keys(localStorage).some(key => key.startsWith('t13book-beat'))")
    link.slow = True
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def click_again_and_again(page, name, times, gap):
    """The page makes the clicks, so that a busy machine cannot stretch the gap between them."""
    button(page, name).evaluate(
        """(el, [times, gap]) => new Promise((done) => {
            el.scrollIntoView({ block: "center" });
            const box = el.getBoundingClientRect();
            const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
            const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
            const [clicks, start] = [[], performance.now()];
            for (let made = 0; made < times; made++) {
                const event = new MouseEvent("click", click);
                Object.defineProperty(event, "timeStamp", { value: start + made * gap });
                clicks.push(event);
            }
            clicks.forEach((event, made) => setTimeout(() => {
                document.elementFromPoint(clientX, clientY).dispatchEvent(event);
                if (made === times - 1) done();
            }, made * gap));
        })""",
        [times, gap],
    )
    settle(page)


def test_a_double_click_creates_and_deletes_once(link, visit):
    page = open_over(link, visit, "system13")
    press(page, "Heroes")
    heroes = page.locator("section.box h2")
    button(page, "Add a hero").dblclick()
    settle(page)
    expect(heroes).to_have_text(["Vesper", "Hero 2"])
    click_again_and_again(page, "Add a hero", times=2, gap=180)
    expect(heroes).to_have_text(["Vesper", "Hero 2", "Hero 3"])
    click_again_and_again(page, "Remove Vesper", times=2, gap=300)
    expect(heroes).to_have_text(["Hero 2", "Hero 3"])
    button(page, "Add a hero").focus()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settle(page)
    expect(heroes).to_have_text(["Hero 2", "Hero 3", "Hero 4"])


def test_quick_presses_that_are_meant_all_count(link, visit, site):
    before = load(site.folder / "mara-quill.yaml").chi
    page = open_over(link, visit, "sheet", MARA)
    click_again_and_again(page, "Gain 1 Chi", times=4, gap=60)
    assert load(site.folder / "mara-quill.yaml").chi == before + 4


def test_a_value_typed_straight_after_a_change_of_name_is_kept(link, visit):
    page = open_over(link, visit, "system13")
    press(page, "Heroes")
    page.get_by_label("Name", exact=True).fill("Nocturne")
    page.keyboard.press("Tab")
    page.keyboard.type("7")
    page.keyboard.press("Tab")
    page.keyboard.type("9")
    expect(page.get_by_role("heading", name="Nocturne")).to_be_visible()
    page.keyboard.press("Enter")
    settle(page)
    page.reload()
    expect(page.get_by_text("as you left them")).to_be_visible()
    press(page, "Heroes")
    expect(page.get_by_label("Edge", exact=True)).to_have_value("7")
    expect(page.get_by_label("Hand size")).to_have_value("9")


@pytest.mark.parametrize(("answer", "saved"), [("Keep mine", 20), ("Keep theirs", 18)])
def test_a_field_asks_before_replacing_a_save_made_during_the_typing(site, visit, answer, saved):
    path = site.folder / "mara-quill.yaml"
    mine, theirs = (visit(site.url("sheet", MARA), width=360) for _ in range(2))
    key = mine.get_by_role("spinbutton", name="Key", exact=True)
    key.fill("20")
    theirs.get_by_role("spinbutton", name="Key", exact=True).fill("18")
    press(theirs, "Save")
    eventually(lambda: load(path).facet("Key") == 18)
    expect(mine.get_by_role("spinbutton", name="Enigma", exact=True)).to_have_value("8")
    expect(key).to_have_value("20")

    key.press("Enter")
    button(mine, "Save").click(force=True)
    expect(mine.get_by_role("button", name="Keep theirs")).to_contain_text("18")
    expect(mine.get_by_role("button", name=answer)).to_be_in_viewport()
    assert load(path).facet("Key") == 18
    mine.get_by_role("button", name=answer).click()
    settle(mine)
    expect(key).to_have_value(str(saved))
    button(mine, "Save").click(force=True)
    settle(mine)
    assert load(path).facet("Key") == saved


def test_half_typed_text_survives_a_reload_and_goes_with_the_next_press(site, visit):
    page = visit(site.url("sheet", MARA))
    page.get_by_label("New Proficiency").fill("Eel-catch")
    page.get_by_role("spinbutton", name="Key", exact=True).fill("20")
    page.reload()
    expect(page.get_by_label("New Proficiency")).to_have_value("Eel-catch")
    expect(page.get_by_role("spinbutton", name="Key", exact=True)).to_have_value("20")
    press(page, "Save")
    assert load(site.folder / "mara-quill.yaml").facet("Key") == 20


def test_refused_text_stays_with_its_message_when_a_press_follows_at_once(link, visit):
    page = open_over(link, visit, "system13")
    press(page, "Heroes")
    page.get_by_label("Edge", exact=True).fill("99")
    press(page, "Add a hero")
    expect(page.get_by_role("alert")).to_contain_text("Edge")
    expect(page.get_by_label("Edge", exact=True).first).to_have_value("99")
