"""What the Characters tab shows only once something has been done."""

import re

from tests.browser.tour.exploring import explore


def open_sheet(tour, site, key="mara-quill"):
    tour.open(site.url("sheet", f"?character={key}&view=Sheet"))
    tour.wait_for(f"select option[value={key}][selected] >> xpath=..")


def test_building_a_character(tour, site):
    tour.open(site.url("sheet", "?view=New"))
    tour.fill("What are they called?", "Wilhelmina Featherstonehaugh")
    tour.look("Builder › named")
    tour.press("Begin")
    steps = tour.page.get_by_role("group", name="Steps").get_by_role("button")
    for step in steps.all_inner_texts():
        tour.press(step)
        tour.look(f"Builder › {step}")


def test_a_character_from_an_idea(tour, site):
    open_sheet(tour, site)
    tour.choose("Add ready gear", "Pistol")
    tour.look("Sheet › gear that cannot be paid for")
    tour.press("New")
    make = tour.button("Make this character")
    tour.press(re.compile("^Parlour medium"))
    tour.look("New › a concept", make)
    idea = "a disgraced ship's surgeon who talks to ghosts"
    tour.fill("Describe them, or pick someone below", idea)
    tour.look("New › an idea", tour.page.get_by_text("is the nearest start"), make)
    tour.press(make)
    tour.look("Sheet › made from an idea")
    tour.press("Edit")
    tour.press("Edit Speak with the dead")
    tour.look("Sheet › roles explained")
    tour.press("Ready Annexes")
    tour.fill("Find a ready Annex", "fire")
    tour.look("Sheet › ready Annexes", tour.button("Add Throw fire"))


def test_a_sheet_with_alternates(tour, site):
    open_sheet(tour, site, "ilsabet-vane")
    explore(tour, "Ilsabet", skipping="Views")
    tour.press("Details")
    explore(tour, "Ilsabet › Details", skipping="Views")


def test_deleting_and_recovering(tour, site):
    open_sheet(tour, site)
    tour.press("Roster")
    tour.press("Manage Ser Anwen")
    tour.look("Roster › Manage")
    tour.press("Delete")
    tour.look("Roster › deleted", tour.page.get_by_text(re.compile("Ser Anwen.* trash")))
    tour.press("Recover Ser Anwen")
    tour.look("Roster › recovered")


def test_saving_restoring_and_a_refusal(tour, site):
    open_sheet(tour, site)
    tour.fill("Key", "-4", enter=True)
    tour.look("Sheet › a refusal", tour.page.get_by_role("alert"))
    tour.fill("Key", "20", enter=True)
    tour.look("Sheet › unsaved")
    tour.press("Save")
    tour.press("Versions")
    tour.look("Versions › one kept")
    tour.press(re.compile("^Restore"))
    tour.look("Versions › restored")


def test_two_people_change_the_same_thing(tour, other_window, site):
    open_sheet(tour, site)
    open_sheet(other_window, site)
    keep_mine = tour.button(re.compile("^Keep mine"))

    tour.fill("Zeal", "20", enter=True)
    other_window.fill("Zeal", "18", enter=True)
    other_window.press("Save")
    tour.look("Sheet › a clash with an edit", keep_mine)
    tour.press(keep_mine)
    tour.press("Save")

    for window in (tour, other_window):
        window.press("Details")
    tour.fill("Name", "Mara Penn")
    other_window.fill("Name", "Mara Inkwell")
    other_window.press("Save")
    tour.wait_for("select:has(option:text-is('Mara Inkwell'))")
    tour.page.keyboard.press("Enter")
    tour.look("Details › a clash with typing", keep_mine)


def test_a_file_that_cannot_be_read(tour, site):
    (site.folder / "broken.yaml").write_text("name: [")
    open_sheet(tour, site)
    tour.look("Sheet › a broken file")
    tour.press("Roster")
    tour.look("Roster › a broken file")
