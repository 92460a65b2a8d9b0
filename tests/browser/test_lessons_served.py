"""A lesson's cells for Lab cost a served page nothing."""

import re

from tests.browser.site import Client


def test_a_served_lesson_neither_runs_nor_shows_its_python(site):
    visitor = Client(site)
    page = visitor.get(site.url("lessons/06-wounds")).text
    visitor.leave(re.search(r'"kernelId": "([^"]+)"', page)[1])
    assert re.findall(r'cell-index="(\d+)"', page) == ["1", "2", "3"]
    assert "Next: Defences" in page
    assert "In Python" not in page
    assert "Carnage 27" not in page
