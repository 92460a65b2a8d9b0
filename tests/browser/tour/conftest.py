from pathlib import Path

import pytest

from t13book.store.folder import copy_samples
from tests.browser.site import Site, jupyter_at_home
from tests.browser.static_site import StaticSite
from tests.browser.tour.contact_sheets import Album
from tests.browser.tour.tourist import SIZES, Tourist

# Every game, roll and exercise that is given no seed asks `secrets` for one.
_SAME_SEED = "import secrets\nsecrets.randbelow = lambda _: 13\n"
# The journeys that are made on the static site too, at a phone's size. It has no time for all.
_ALSO_STATIC = (
    "test_a_tab_and_all_its_views",
    "test_from_the_first_duel_to_a_review",
    "test_a_slip_the_working_and_what_a_lessons_end_offers",
    "test_each_step_of_another_games_lesson",
    "test_saving_restoring_and_a_refusal",
    "test_deleting_and_recovering",
    "test_the_referees_tools_and_the_list_of_ordeals",
    "test_a_fight_is_simulated_and_a_variant_adopted",
    "test_system13",
    "test_thirteen",
)


def pytest_addoption(parser):
    parser.addoption("--sheets", type=Path, help="write the tour's contact sheets to this folder")
    parser.addoption("--all-static", action="store_true", help="tour all of the static site")


def pytest_generate_tests(metafunc):
    everything = metafunc.config.getoption("all_static", False)
    if "host" in metafunc.fixturenames and (
        everything or metafunc.function.__name__ in _ALSO_STATIC
    ):
        metafunc.parametrize("host", ["served", "static"])


def pytest_collection_modifyitems(items):
    def wanted(item):
        chosen = item.callspec.params if hasattr(item, "callspec") else {}
        return (chosen.get("host"), chosen.get("size")) != ("static", "laptop")

    items[:] = filter(wanted, items)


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
def _static(built_site):
    with StaticSite(built_site, first_code=_SAME_SEED) as static:
        yield static


@pytest.fixture
def host():
    return "served"


@pytest.fixture
def site(request, host):
    if host == "served":
        return request.getfixturevalue("site")
    if "other_window" in request.fixturenames:
        pytest.skip("Two people share a roster only through a server.")
    return request.getfixturevalue("_static")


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
