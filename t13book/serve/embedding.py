"""Telling a link that a person followed from a request that another site made by itself."""

from tornado.httputil import HTTPHeaders


def is_embedded(headers: HTTPHeaders) -> bool:
    """Whether the browser says that this is another site's image, frame or script, or a guess."""
    if "prefetch" in headers.get("Sec-Purpose", ""):
        return True
    elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return elsewhere and headers.get("Sec-Fetch-Dest") != "document"


def might_be_embedded(headers: HTTPHeaders) -> bool:
    """Whether a browser has not said. It says only over HTTPS, or to its own computer."""
    return "Sec-Fetch-Site" not in headers and headers.get("User-Agent", "").startswith("Mozilla/")
