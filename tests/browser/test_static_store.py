"""What an earlier build of the static site kept in a browser still opens."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.static_site import StaticSite
from tests.browser.tour.tourist import PANEL, Tourist

FROZEN = Path(__file__).parents[1] / "fixtures" / "second-release" / "site-store.json"
PUT_BACK = """({ name, version, records }) => new Promise((done, fail) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        const files = request.result.createObjectStore("files", { keyPath: "path" });
        files.createIndex("revision", "revision");
        for (const record of records) {
            if (record.kind === "file") record.bytes = new TextEncoder().encode(record.bytes);
            files.put(record);
        }
    };
    request.onsuccess = () => done(request.result.close());
    request.onerror = () => fail(request.error);
})"""


def test_a_saved_character_and_a_deleted_sample_come_back(chromium, built_site, tmp_path):
    with StaticSite(built_site) as site, chromium.new_context() as context:
        context.set_default_timeout(120_000)
        tab = Tourist(context.new_page(), tmp_path)
        tab.page.goto(site.root)
        tab.page.evaluate(PUT_BACK, json.loads(FROZEN.read_bytes()))
        tab.open(site.url("sheet", "?character=mara-quill&view=Sheet"), PANEL)
        expect(tab.field("Key")).to_have_value("20")
        tab.press("Roster")
        expect(tab.page.get_by_text("grandmother-ash.yaml, deleted")).to_be_attached()
        expect(tab.button("Open Grandmother Ash")).to_have_count(0)
        expect(tab.button("Open Ser Anwen")).to_be_visible()
