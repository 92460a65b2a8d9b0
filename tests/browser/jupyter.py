"""Running a notebook in JupyterLab or in Notebook 7."""

from playwright.sync_api import expect


def run_all(page):
    """Wait for the kernel, then choose Run All Cells."""
    page.wait_for_selector(".jp-Notebook-ExecutionIndicator[data-status=idle]", timeout=120_000)
    if page.locator(".jp-StatusBar-Widget").count():
        expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle", timeout=120_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
