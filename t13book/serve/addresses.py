"""Where a server is reached: by its host, and by everyone else."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from t13book.core.errors import T13Error, quoted
from t13book.serve.options import Options

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}
# Wi-Fi most often uses the first. Containers and VPNs add addresses that no phone can reach.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.")
_UNCONFIGURED = "169.254."


def is_loopback(name: str) -> bool:
    """Whether a host name or IP address can only mean this computer."""
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name.lower() == "localhost"


def read_address(text: str) -> str:
    """Return the root of a site, written one way.

    >>> read_address("https://T13.example.org"), read_address("laptop.local:8866")
    ('https://t13.example.org/', 'http://laptop.local:8866/')
    """
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc.lower()}/"
    raise T13Error(
        "--address must be the root of a site, such as https://t13.example.org or "
        f"http://192.168.1.20:8866, not {quoted(text)}."
    )


@dataclass(frozen=True)
class Addresses:
    """The roots of a server that is listening on `port`. Each ends in a slash."""

    options: Options
    port: int

    @property
    def own(self) -> str:
        """The one that the host opens."""
        return self._root(_EVERYWHERE.get(self.options.ip, self.options.ip))

    @property
    def for_others(self) -> list[str]:
        """Those that other people may be able to reach, the likeliest first."""
        if self.options.address:
            return [self.options.address]
        if self.options.ip in _EVERYWHERE:
            return [self._root(ip) for ip in _network_ips()]
        return [self.own]

    def invitations(self, page: str) -> list[str]:
        """Return the lines that tell the host what to pass on. `page` follows the root."""
        lines = [f"Give the others this link: {root}{page}" for root in self.for_others]
        return lines or ["This computer is on no network, so nobody else can reach it."]

    def for_links(self, asked_as: str) -> str | None:
        """Return the root for links copied from a page, unless the page's own will do.

        `asked_as` is the host name in the request. Any but this computer's own has just been
        shown to work from outside, and may be a proxy's.
        """
        if self.options.address:
            return self.options.address
        if self.options.ip in _EVERYWHERE and is_loopback(asked_as.strip("[]")):
            return next(iter(self.for_others), None)
        return None

    def _root(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"


def _network_ips() -> list[str]:
    # Imported late, as the command's other jobs need none of Jupyter.
    from jupyter_client.localinterfaces import public_ips

    usable = [ip for ip in public_ips() if not ip.startswith(_UNCONFIGURED)]
    return sorted(usable, key=lambda ip: [not ip.startswith(start) for start in _LIKELIEST_FIRST])
