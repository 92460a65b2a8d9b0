"""When a kernel is ended, on a clock that the test turns. No real kernel is started."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from t13book.serve import kernels as module
from t13book.serve.options import Options


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def kernels(clock, tmp_path):
    """Three pages at the limit of a shared server: one open, one gone and one still loading."""
    kernels = module.Kernels()
    kernels.options = Options(tmp_path, share=True, most_kernels=3, idle_seconds=3600)
    assert all(map(kernels.admit, ["open", "gone", "loading"]))
    kernels.note_socket("open", Mock(), True)
    for connected in (True, False):
        kernels.note_socket("gone", "its socket", connected)
    return kernels


def left_after(kernels, job):
    # Playwright may be keeping an event loop on this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, job).result()
    return [one for one in ("open", "gone", "loading") if kernels.in_use(one)]


def test_a_newcomer_takes_only_the_place_of_a_page_that_has_gone(kernels, clock):
    clock.now = 29
    assert len(left_after(kernels, kernels.make_room())) == 3
    assert not kernels.admit("new")
    clock.now = 31
    assert left_after(kernels, kernels.make_room()) == ["open", "loading"]
    assert kernels.admit("new")
    clock.now = 100
    assert left_after(kernels, kernels.make_room()) == ["open", "loading"]


def test_an_orphan_goes_after_ten_minutes_and_an_open_page_only_when_unused(kernels, clock):
    clock.now = 599
    assert len(left_after(kernels, kernels.sweep())) == 3
    clock.now = 601
    assert left_after(kernels, kernels.sweep()) == ["open"]
    kernels.note_use("open")
    clock.now = 4200
    assert left_after(kernels, kernels.sweep()) == ["open"]
    clock.now = 4202
    assert left_after(kernels, kernels.sweep()) == []


def test_a_kernel_is_not_killed_in_the_middle_of_a_click(kernels, monkeypatch):
    kernel, states = Mock(execution_state="busy"), []
    kernel.provisioner.kill = AsyncMock(side_effect=lambda: states.append(kernel.execution_state))
    monkeypatch.setattr(kernels, "get_kernel", lambda _: kernel)

    async def close_during_a_click():
        asyncio.get_running_loop().call_later(0.3, setattr, kernel, "execution_state", "idle")
        await kernels.end("open")

    assert left_after(kernels, close_during_a_click()) == ["gone", "loading"]
    assert states == ["idle"]
