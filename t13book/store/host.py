"""Whether a page belongs to the person who runs the server, and so owns the roster."""

import os

HOST_VARIABLE = "T13BOOK_HOST"
HOSTS_APPS_VARIABLE = "T13BOOK_HOSTS_APPS"
# Set for a page that runs on someone else's computer, and so may start only so much work.
RATIONED_VARIABLE = "T13BOOK_RATIONED"
# Set on a static site, where Python runs in the visitor's browser.
SERVERLESS_VARIABLE = "T13BOOK_SERVERLESS"


def has_server() -> bool:
    """Whether another device can open this roster. Seats and players' links need that."""
    return os.getenv(SERVERLESS_VARIABLE) != "1"


def is_host() -> bool:
    """The host could read any seat's secret from the disk, so may take any seat."""
    return os.getenv(HOST_VARIABLE) == "1"


def is_rationed() -> bool:
    return os.getenv(RATIONED_VARIABLE) == "1"


def hosts_link(app: str, query: str) -> str:
    """Return an app's address under the name that the host's browser is known by, if there is one.

    A browser keeps cookies and storage for each host name apart, so a host who follows the
    others' link arrives as a guest.
    """
    apps = os.getenv(HOSTS_APPS_VARIABLE)
    return f"{apps}{app}.ipynb?{query}" if apps else ""
