import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, new_site):
    """A running site with two workers, on each database in turn."""
    database = {}
    if request.param == "postgresql":
        database = {"DATABASE_URL": request.getfixturevalue("postgresql_url")}
    return new_site(workers=2, SNUGTABLE_NEW_PLAYERS_PER_HOUR="100000", **database).start()


@pytest.fixture
def full(request):
    return request.config.getoption("full")
