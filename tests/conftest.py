import os
from contextlib import ExitStack

import pytest
from django.conf import settings
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from benchmarks.rig.postgresql import new_database
from benchmarks.rig.site import Site
from games.nine import coach_table
from snugtable.server import start_up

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
    parser.addoption(
        "--full", action="store_true", help="run the crash and race tests at full size"
    )
    parser.addoption("--quick", action="store_true", help="leave out browsers and real servers")


@pytest.fixture(scope="session", autouse=True)
def prepared_folder():
    """Real static files under their real, hashed names, and the real table."""
    start_up.prepare_files()
    return settings.DATA_DIR


@pytest.fixture(scope="session")
def table():
    return coach_table.table()


@pytest.fixture
def new_site(tmp_path_factory, prepared_folder):
    """Makes real servers, not yet started, and kills them afterwards."""
    with ExitStack() as stack:

        def make(**options):
            site = Site(tmp_path_factory.mktemp("site"), like=prepared_folder, **options)
            stack.callback(lambda: hasattr(site, "process") and site.kill())
            return site

        yield make


def need(present, what):
    """A developer's machine may lack a server that CI installs. There, lacking it is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture
def postgresql_url():
    """A new, empty database."""
    need(server := os.environ.get("TEST_POSTGRESQL"), "TEST_POSTGRESQL: see docs/testing.md")
    with new_database(server) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The settings for each database in turn."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgresql_url")}


def pytest_ignore_collect(collection_path, config):
    slow = ("browser", "live", "phones")
    return (config.getoption("quick") and collection_path.name in slow) or None
