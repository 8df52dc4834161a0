"""The tests' own tab."""

import pytest


@pytest.mark.slow
def test_a_tab_closes_at_any_moment_of_a_reload(tab):
    for delay in range(0, 80, 10):
        reloading = tab.another().go("/stats/")
        reloading.page.evaluate("void setTimeout(() => location.reload(), 10)")
        reloading.page.wait_for_timeout(delay)
        reloading.close()
        assert tab.context.pages == [tab.page]
