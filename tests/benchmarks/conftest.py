from tests.browser.conftest import built_site, chromium, playwright  # noqa: F401
