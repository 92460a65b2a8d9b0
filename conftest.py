import os
import random
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from t13book.core import chance
from t13book.store.folder import FOLDER_VARIABLE, copy_samples

# A busy machine must not fail a test.
untimed = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, **untimed)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep notebooks and doctests away from the real roster of whoever runs the tests."""
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ[FOLDER_VARIABLE] = str(copy_samples(Path(scratch.name)))


@pytest.fixture(autouse=True)
def _same_deals(request, monkeypatch):
    """A test that gives no seed is dealt the same cards on every run."""
    seeds = random.Random(request.node.name)
    monkeypatch.setattr(chance, "secrets", SimpleNamespace(randbelow=seeds.randrange))


@pytest.fixture
def folder(tmp_path):
    """A roster of the samples that a test may change."""
    return copy_samples(tmp_path / "roster")
