import pytest
from django.conf import settings
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from games.nine import coach_table
from snugtable.server import start_up

pytest_plugins = [
    f"tests.rig.fixtures.{each}" for each in ("chromium", "pages", "phones", "servers")
]

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out Chromium too")
    parser.addoption("--all", action="store_true", help="add the slow tests")
    parser.addoption(
        "--full", action="store_true", help="--all, with crashes and races at full size"
    )


def is_slow(test):
    """A slow test is marked as one, or starts a server of its own."""
    return bool(test.get_closest_marker("slow")) or "new_site" in test.fixturenames


def needs_chromium(test):
    return "launch_chromium" in test.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Leaves out what was not asked for, and puts the Chromium tests last.

    Django refuses queries once Playwright's event loop is running. Slow tests come before quick
    ones, so that no worker is left with a long one at the end.
    """
    for each in items:
        if "db" in each.fixturenames:
            each.add_marker("database")
    yield
    wants_slow, is_quick = config.option.all or config.option.full, config.option.quick
    left_out = {
        each
        for each in items
        if (is_slow(each) and not wants_slow) or (is_quick and needs_chromium(each))
    }
    config.hook.pytest_deselected(items=[*left_out])
    kept = (each for each in items if each not in left_out)
    items[:] = sorted(kept, key=lambda each: (needs_chromium(each), not is_slow(each)))


@pytest.fixture
def full(request):
    return request.config.option.full


@pytest.fixture(scope="session", autouse=True)
def prepared_folder():
    """Real static files under their real, hashed names, and the real table."""
    start_up.prepare_files()
    return settings.DATA_DIR


@pytest.fixture(scope="session")
def table():
    return coach_table.table()
