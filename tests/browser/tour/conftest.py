from pathlib import Path

import pytest

from t13book.store.folder import copy_samples
from tests.browser.site import Site, jupyter_at_home
from tests.browser.tour.contact_sheets import Album
from tests.browser.tour.tourist import SIZES, Tourist

# Every game, roll and exercise that is given no seed asks `secrets` for one.
_SAME_SEED = "import secrets\nsecrets.randbelow = lambda _: 13\n"


def pytest_addoption(parser):
    parser.addoption("--sheets", type=Path, help="write the tour's contact sheets to this folder")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A journey goes on past a fault, and fails at its end with all that it found."""
    tour = item.funcargs.get("tour")
    try:
        result = yield
    except Exception as error:
        for finding in tour.findings if tour else ():
            error.add_note(str(finding))
        raise
    if tour:
        tour.note_exceptions("After the last screen", tour.themes[0])
        if tour.findings:
            pytest.fail("\n".join(map(str, tour.findings)), pytrace=False)
    return result


@pytest.fixture(scope="package")
def seeded(tmp_path_factory):
    """An environment whose kernels deal the same cards on every run."""
    environment = jupyter_at_home(tmp_path_factory.mktemp("home"))
    startup = Path(environment["IPYTHONDIR"], "profile_default", "startup")
    startup.mkdir(parents=True)
    (startup / "seed.py").write_text(_SAME_SEED)
    return environment


@pytest.fixture(scope="package")
def _server(chromium, seeded, tmp_path_factory):
    with Site(copy_samples(tmp_path_factory.mktemp("tour") / "roster"), env=seeded) as server:
        yield server


@pytest.fixture(scope="package")
def album(request):
    folder = request.config.getoption("sheets", None)
    pictures = Album() if folder else None
    yield pictures
    if pictures:
        pictures.write(folder)


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def context(chromium, size):
    width, height = SIZES[size]
    viewport = {"width": width, "height": height}
    with chromium.new_context(viewport=viewport, reduced_motion="reduce") as context:
        context.set_default_timeout(20_000)
        yield context
        for page in context.pages:
            # Closing a page outright skips the request that frees its kernel.
            page.goto("about:blank")


@pytest.fixture
def other_window(context, tmp_path):
    """Someone else at the same server, whose screens are not checked."""
    with context.browser.new_context() as theirs:
        theirs.set_default_timeout(20_000)
        page = theirs.new_page()
        yield Tourist(page, tmp_path)
        page.goto("about:blank")


@pytest.fixture
def tour(context, album, tmp_path):
    return Tourist(context.new_page(), tmp_path, album)
