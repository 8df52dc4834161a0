import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The settings for each database in turn."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgresql_url")}


@pytest.fixture
def site(database, new_site):
    """A running site with two workers."""
    return new_site(workers=2, SNUGTABLE_NEW_PLAYERS_PER_HOUR="100000", **database).start()


@pytest.fixture
def full(request):
    return request.config.getoption("full")
