import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("staff_account")


@pytest.mark.parametrize("query", ["", "?from=2027-01-17&days=31"])
def test_a_month_fits_a_laptop_and_a_day_opens_beside_it(open_tab, query):
    tab = open_tab(viewport={"width": 1280, "height": 800}).log_in("/admin/puzzles/")
    last = tab.go(f"/admin/puzzles/{query}")("[data-preview]").last
    expect(last).to_be_in_viewport(ratio=1)
    box = last.bounding_box()
    last.click()
    expect(tab("#day").get_by_text("Play-test")).to_have_count(2)
    expect(tab(".dice")).to_be_hidden()
    assert last.bounding_box() == box


def test_on_a_phone_the_day_comes_into_view(tab):
    tab.log_in("/admin/puzzles/")("[data-preview]").last.click()
    expect(tab("#day").get_by_text("Print").last).to_be_in_viewport()


def test_with_no_script_a_day_has_its_own_page(open_tab):
    tab = open_tab(java_script_enabled=False).log_in("/admin/puzzles/")
    tab("[data-preview='2026-03-20']").click()
    expect(tab("h1")).to_have_text("Friday 20 March 2026, #79")
