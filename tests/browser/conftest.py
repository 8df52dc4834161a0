import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.rig import chromium
from benchmarks.rig.site import NOON, Site
from tests.browser.tab import PASSWORD, Tab

expect.set_options(timeout=15_000)


# Not for the whole session: Django refuses queries while Playwright's event loop is running.
@pytest.fixture(scope="package")
def launch_chromium():
    with sync_playwright() as playwright:

        def launch(*flags, without=()):
            return playwright.chromium.launch(
                executable_path=chromium.executable(playwright),
                args=[*chromium.FLAGS, *flags],
                ignore_default_args=list(without),
            )

        yield launch


@pytest.fixture(scope="package")
def browser(launch_chromium):
    return launch_chromium()


@pytest.fixture(scope="package")
def shared_site(tmp_path_factory, prepared_folder):
    with Site(tmp_path_factory.mktemp("site"), like=prepared_folder) as site:
        yield site


@pytest.fixture(scope="package")
def staff_account(shared_site):
    shared_site.add_staff(PASSWORD)


@pytest.fixture
def site(shared_site):
    shared_site.set_clock(NOON)
    return shared_site


@pytest.fixture
def open_tab(browser, site):
    """Opens a phone with nothing stored. A script error in any of its tabs fails the test."""
    contexts, errors = [], []

    def open_(on=site, **options):
        defaults = {
            "viewport": {"width": 390, "height": 760},
            "timezone_id": "UTC",
            "service_workers": "block",
        }
        contexts.append(browser.new_context(base_url=on.url, **defaults | options))
        contexts[-1].on("weberror", lambda event: errors.append(event.error))
        return Tab(contexts[-1].new_page())

    yield open_
    for context in contexts:
        for page in context.pages:
            Tab(page).close()
        context.close()
    assert not errors


@pytest.fixture
def tab(open_tab):
    return open_tab()
