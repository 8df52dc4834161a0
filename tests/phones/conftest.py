import pytest

from tests.conftest import need
from tests.phones import drivers
from tests.phones.phone import Phone


@pytest.fixture(params=drivers.LAUNCHERS)
def phone(request, new_site, tmp_path):
    """A browser with nothing stored, in each engine, and a site of its own."""
    lacking = drivers.missing(request.param)
    need(not lacking, f"{' and '.join(lacking)}, for {request.param}: see docs/testing.md")
    with drivers.LAUNCHERS[request.param](tmp_path) as (driver, resize):
        yield Phone(driver, resize, new_site().start())
