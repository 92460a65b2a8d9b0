import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from t13book.store.folder import FOLDER_VARIABLE, copy_samples

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep notebooks and doctests away from the real roster of whoever runs the tests."""
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ[FOLDER_VARIABLE] = str(copy_samples(Path(scratch.name)))


@pytest.fixture
def folder(tmp_path):
    """A roster of the samples that a test may change."""
    return copy_samples(tmp_path / "roster")
