import pytest


@pytest.fixture
def site(database, new_site):
    """A running site with two workers."""
    return new_site(workers=2, SNUGTABLE_NEW_PLAYERS_PER_HOUR="100000", **database).start()


@pytest.fixture
def full(request):
    return request.config.getoption("full")
