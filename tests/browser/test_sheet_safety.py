"""What only a browser shows of the Characters tab: typing, scrolling and double clicks."""

from playwright.sync_api import expect

from t13book import load
from t13book.store.desk import Desk
from tests.browser.site import eventually, press, settle

MARA = "mara-quill"


def on_a_phone(site, visit, query=f"?character={MARA}&view=Sheet"):
    page = visit(site.url("sheet", query), width=360, ready=".sheet-bar .btn")
    page.set_viewport_size({"width": 360, "height": 640})
    return page


def save_elsewhere(site, **fields):
    desk = Desk(site.folder)
    desk.edit(MARA, desk.sheet(MARA).edit(**fields).character)
    desk.save(MARA)


def saved(site):
    return load(site.folder / f"{MARA}.yaml").character


def button(page, name):
    return page.get_by_role("button", name=name)


def test_half_typed_text_is_unsaved_outlives_a_reload_and_is_saved_by_save(site, visit):
    page = on_a_phone(site, visit)
    status = page.locator(".saving [role=status]")
    press(page, "Add a Hitch")
    page.get_by_label("Name", exact=True).fill("Debts")
    press(page, "Save")
    expect(status).to_have_text("Saved")
    page.get_by_label("Notes", exact=True).press_sequentially("Nine shillings")
    expect(status).to_have_text("Unsaved changes")
    expect(button(page, "Save")).to_be_in_viewport()

    page.reload()
    expect(page.get_by_label("Notes", exact=True)).to_have_value("Nine shillings")
    expect(status).to_have_text("Unsaved changes")
    press(page, "Save")
    eventually(lambda: saved(site).hitches[-1].notes == "Nine shillings")
    expect(status).to_have_text("Saved")

    page.get_by_label("Character").select_option("ser-anwen")
    settle(page)
    press(page, "Chi")
    page.reload()
    expect(page.get_by_label("Chi held")).to_have_value("30")


def test_a_save_that_arrives_before_or_after_my_typing_ends_is_asked_about_in_view(site, visit):
    page = on_a_phone(site, visit)
    key = page.get_by_role("spinbutton", name="Key", exact=True)
    key.fill("20")
    save_elsewhere(site, facets={"Key": 18})
    expect(page.get_by_role("spinbutton", name="Enigma", exact=True)).to_have_value("8")
    expect(key).to_be_focused()
    button(page, "Save").click()
    expect(button(page, "Keep theirs")).to_be_in_viewport()
    assert saved(site).facets["Key"] == 18
    settle(page)
    button(page, "Keep mine").click()
    settle(page)

    button(page, "Edit Jerkin").scroll_into_view_if_needed()
    save_elsewhere(site, facets={"Key": 19})
    for answer in ("Keep mine 20", "Keep theirs 19"):
        expect(button(page, answer)).to_be_in_viewport(ratio=0.9)
    press(page, "Keep mine 20")
    press(page, "Save")
    assert saved(site).facets["Key"] == 20

    press(page, "Versions")
    press(page, "Restore", nth=-1)
    expect(page.get_by_text("Restored.")).to_be_in_viewport(ratio=0.9)


def test_double_clicks_act_once_and_their_answers_are_in_view(site, visit):
    page = on_a_phone(site, visit)
    press(page, "Edit Fear of heights")
    button(page, "Remove Fear of heights").dblclick(delay=60)
    settle(page)
    press(page, "Save")
    assert [hitch.name for hitch in saved(site).hitches] == ["Light fingers"]

    press(page, "Roster")
    press(page, "Manage Ser Anwen")
    button(page, "Delete").dblclick(delay=60)
    settle(page)
    expect(page.get_by_text("Ser Anwen is in the trash.")).to_be_in_viewport(ratio=0.9)
    press(page, "Recover Ser Anwen")
    expect(page.get_by_text("Ser Anwen is back in the roster.")).to_be_in_viewport(ratio=0.9)

    press(page, "Compare")
    press(page, "Leave out Ilsabet Vane")
    expect(button(page, "Open Ilsabet Vane")).to_have_count(0)

    press(page, "New")
    page.get_by_label("What are they called?").fill("Desi")
    button(page, "Begin").dblclick(delay=60)
    expect(page.get_by_text("What are they good at?")).to_be_visible()
    settle(page)
    assert [path.name for path in site.folder.glob("desi*")] == ["desi.yaml"]
