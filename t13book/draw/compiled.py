"""Making Jinja quick. Compiling is most of a panel's first opening, so kernels share the result."""

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

import jinja2
from jinja2.bccache import Bucket


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Copy the globals. Looking through Jinja's live view of them slows every drawing."""
        return {**self.globals, **(d or {})}


class _Cache(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def template_cache() -> jinja2.BytecodeCache | None:
    """Return a cache in this user's private temporary folder, if there can be one."""
    try:
        return _Cache(pattern="t13book-%s.cache")
    except (OSError, RuntimeError):
        return None
