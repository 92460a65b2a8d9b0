"""The Learn tab and the lessons' own pages."""

import io
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from t13book.learn.reference import quick_reference
from tests.browser.site import overflow, press, settle
from tests.browser.test_workbook import serious_findings


def answer(exercise, **answers):
    for label, value in answers.items():
        exercise.get_by_label(label).fill(str(value))
    exercise.page.keyboard.press("Enter")
    settle(exercise.page)


def climb(boon):
    return round(boon * 2 ** (boon ** (1 / 3)))


def take_the_first_lesson(page):
    for presses in (
        ["Roll 2d6", "Next"],
        ["Nan, who taught her · 45", "Next"],
        ["Raise Boon"] * 3 + ["That will do", "Next"],
        ["Rook · Boon 15", "Finish"],
    ):
        for name in presses:
            press(page, name)
    expect(page.get_by_text("Lesson done")).to_be_visible()


def open_the_exercises(page):
    press(page, "The lesson’s end")
    press(page, "Work the figures yourself")


def climb_down(page):
    ladder = page.get_by_role("region", name="Down the ladder")
    boon = int(re.search(r"Boon (\d+)\.", ladder.inner_text())[1])
    score = max(n for n in range(50) if climb(n) <= boon)
    answer(ladder, Score=score, Draw=max(n for n in range(50) if climb(n) <= score))
    expect(ladder).to_contain_text("✓ Done")


def add_boons(page):
    adding = page.get_by_role("region", name="Adding Boons")
    total = sum(climb(int(boon)) for boon in re.findall(r"Boon (\d+)", adding.inner_text())[:2])
    answer(adding, Sum=total, together=min(n for n in range(50) if climb(n) >= total))
    expect(adding).to_contain_text("✓ Done")


def test_a_first_visit_lands_on_learn_and_a_lesson_is_taken_on_a_phone(site, visit):
    page = visit(site.url("workbook"), width=360)
    press(page, "Start the first lesson")
    take_the_first_lesson(page)
    press(page, "Rule: Value")
    expect(page.locator(".pop:popover-open")).to_contain_text("Boon 26 has Value 203")
    page.keyboard.press("Escape")

    press(page, "Work the figures yourself")
    adding = page.get_by_role("region", name="Adding Boons")
    boons = [int(boon) for boon in re.findall(r"Boon (\d+)", adding.inner_text())[:2]]
    answer(adding, Sum=sum(boons), together=sum(boons))
    expect(adding).to_contain_text("Boons are never added")
    expect(adding.locator(".astray .fresh")).to_contain_text(f"= {sum(map(climb, boons))}")
    assert (overflow(page), serious_findings(page)) == (0, [])

    press(page, "Next: Facets →")
    expect(page.get_by_role("heading", name="Facets", exact=True)).to_be_in_viewport()
    for name in ["Raise Key"] * 3 + ["That will do"]:
        press(page, name)
    assert (overflow(page), serious_findings(page)) == (0, [])
    page.reload()
    expect(page.get_by_text("Roll the Facet that fits.")).to_be_visible(timeout=60_000)
    press(page, "Lessons")
    expect(page.get_by_role("button", name="Carry on: Facets")).to_be_visible()

    press(page, "Fight a duel")
    expect(page.locator("button.card").first).to_be_visible()


def test_a_lesson_finished_across_two_tabs_is_ticked(site, visit):
    first = visit(site.url("workbook", "?tab=Learn&lesson=1"), ready=".board")
    second = first.context.new_page()
    second.goto(first.url)
    second.wait_for_selector(".board")
    for page in (first, second):
        open_the_exercises(page)
    climb_down(first)
    add_boons(second)
    expect(first.get_by_role("region", name="Adding Boons")).to_contain_text("✓ Done")
    first.goto(site.root)
    expect(first.locator("a.done")).to_have_text([re.compile("^A first roll")])


def test_a_lessons_own_page_shares_its_progress_with_the_landing_page(site, visit):
    page = visit(site.url("lessons/01-boons"), ready=".board")
    expect(page.get_by_role("heading", level=1)).to_contain_text("1. A first roll")
    take_the_first_lesson(page)
    page.goto(site.root)
    expect(page.locator("a.done")).to_have_text([re.compile("^A first roll")])


def test_the_landing_page_leads_to_the_glossary_and_the_reference_in_the_dark(site, visit):
    page = visit(site.root, width=360, ready="h1", color_scheme="dark")
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("link", name="Glossary").click()
    page.get_by_label("Look up a term").press_sequentially("stall")
    expect(page.locator(".term")).to_contain_text("4♣ and 6♦ are no higher than 7♥")
    assert (overflow(page), serious_findings(page)) == (0, [])
    press(page, "Quick reference")
    assert page.locator("[data-part=sections] > .box").first.bounding_box()["width"] > 300
    assert (overflow(page), serious_findings(page)) == (0, [])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_quick_reference_prints_on_two_pages(chromium, paper):
    with chromium.new_page() as page:
        page.set_content(quick_reference())
        first, second = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    assert "Proficiency Crisis" in " ".join(first.extract_text().replace("ﬁ", "fi").split())
    assert "Page 2 of 2" in second.extract_text()
