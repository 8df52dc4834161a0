from datetime import datetime

import pytest


@pytest.fixture
def site(new_site):
    return new_site().start()


@pytest.fixture
def visit(open_tab, site):
    """Opens the home page once, as a visitor who makes no move."""

    def visit_(**options):
        tab = open_tab(site, service_workers="allow", **options)
        tab.page.clock.install(time=datetime.fromisoformat("2026-03-14T12:00Z"))
        return tab.go("/").is_ready_for_no_signal()

    return visit_
