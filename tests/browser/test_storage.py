"""What the browser keeps, with several tabs and with no room."""

from playwright.sync_api import expect

from tests.browser.site import Site, press

FILL = """() => {
    for (let size = 1 << 20, count = 0; size; size >>= 1) {
        try { for (;;) localStorage.setItem("junk" + count++, "x".repeat(size)); } catch {}
    }
}"""


def test_an_open_workbook_leaves_the_other_games_what_they_kept(site, visit):
    page = visit(site.url("system13"))
    press(page, "Heroes")
    press(page, "Add a hero")
    page.goto(site.url("workbook"))
    press(page, "Sway")
    other = page.context.new_page()
    other.goto(site.url("system13"))
    expect(other.get_by_text("as you left them")).to_be_visible()
    press(other, "Heroes")
    expect(other.locator("section.box h2")).to_have_text(["Vesper", "Hero 2"])


def test_a_full_browser_promises_no_copy_and_makes_it_once_there_is_room(folder, visit):
    with Site(folder, "--demo") as site:
        page = visit(site.url("sheet", "?character=mara-quill&view=Sheet"))
        notice = page.get_by_role("complementary", name="Temporary files")
        expect(notice).to_contain_text("keeps a copy")
        page.evaluate(FILL)
        press(page, "Gain 1 Chi")
        expect(notice).to_contain_text("cannot keep a copy")
        page.evaluate("localStorage.removeItem('junk0')")
        expect(notice).to_contain_text("keeps a copy")
        assert "Mara Quill" in page.evaluate("localStorage['t13book:mirror:mara-quill.yaml']")
        page.goto("about:blank")
