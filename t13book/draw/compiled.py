"""Keeping compiled templates between kernels, as compiling is most of a panel's first opening."""

from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket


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
