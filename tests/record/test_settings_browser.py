"""Settings, and every other form, from a tab that has lost its cookies."""

import json

import pytest
from playwright.sync_api import expect

from tests.histories import entry, file_of
from tests.known import TODAY


@pytest.fixture
def stale(tab):
    """Opens a page for a player with a won grid, and then clears the cookies."""

    def open_(path):
        tab.win_grid().keeps("grid,")
        tab.go(path).page.wait_for_load_state("networkidle")
        tab.context.clear_cookies()
        return tab

    return open_


def choose_auckland(tab):
    tab.page.get_by_label("Find a city or country").fill("new zeal")
    tab.page.get_by_role("button", name="Auckland, New Zealand").click()
    expect(tab("#saved")).to_have_text("✓ Saved")


def test_the_likeliest_zone_is_offered_first(tab):
    field = tab.go("/settings/").page.get_by_label("Find a city or country")
    firsts = {"India": "Kolkata", "UK": "London", "england": "London", "São": "Sao Paulo"}
    for typed, city in (firsts | {"GMT": "London", "Boston": "New York"}).items():
        field.fill(typed)
        expect(tab("#places button").first).to_contain_text(city)
    for typed in ("Atlantis", "Москва"):
        field.fill(typed)
        expect(tab("#places")).to_contain_text("Try your country")
        expect(tab("#places")).to_be_in_viewport(ratio=0.9)
    field.fill("United States")
    expect(tab("#places button")).to_contain_text(["Chicago", "Denver", "Los Angeles", "New York"])


def test_a_zone_is_found_by_its_country_and_every_choice_is_saved_as_it_is_made(stale):
    tab = stale("/settings/")
    expect(tab.page.get_by_role("button", name="Save preferences")).to_be_hidden()
    choose_auckland(tab)
    tab.page.get_by_label("Hide the running total").check()
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", "2026-03-15")
    expect(tab.go("/grid/2026-01-01/")(".sum")).to_contain_text("?")


def test_a_chosen_zone_comes_back_with_the_record_and_an_unchosen_one_does_not(tab):
    choose_auckland(tab.go("/settings/"))
    tab.context.clear_cookies()
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", "2026-03-15")
    tab.go("/settings/").page.get_by_label("Time zone").select_option("")
    expect(tab("#saved")).to_have_text("✓ Saved")
    tab.context.clear_cookies()
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", TODAY)


def test_export_restores_the_record_first(stale):
    tab = stale("/settings/")
    with tab.page.expect_download() as download:
        tab("[data-export]").click()
    assert len(json.loads(download.value.path().read_text())["rounds"]) == 1


def test_import_restores_the_record_first(stale):
    tab = stale("/settings/")
    upload = {"name": "h.json", "mimeType": "text/plain", "buffer": file_of(entry(TODAY))}
    tab("[type=file]").set_input_files(upload)
    tab.page.get_by_role("button", name="Import", exact=True).click()
    expect(tab("[data-stat]")).to_have_text(["1", "1", "1"])
    expect(tab(".banner")).to_have_text("Imported 1 round, 1 of them new.")


@pytest.mark.parametrize(
    ("path", "button", "outcome"),
    [
        ("/settings/erase/", "Erase everything", "Your record is erased"),
        ("/settings/new-code/", "Replace my code", "You have a new recovery code"),
        ("/nine/practice/7K3M9QXA/", "Turn coach mode on", "The coach will tell you"),
    ],
)
def test_a_form_does_what_it_says(stale, path, button, outcome):
    tab = stale(path)
    tab.page.get_by_role("button", name=button).click()
    expect(tab("main")).to_contain_text(outcome)


def test_a_record_that_cannot_be_restored_yet_is_not_shown_as_empty(stale):
    tab = stale("/")
    tab.page.route("**/sync/", lambda route: route.fulfill(status=503))
    tab.go("/stats/").notes("Restoring your record")
    expect(tab("[data-stat=grid-streak]")).to_be_hidden()
    tab.page.unroute_all(behavior="wait")
    expect(tab("[data-stat]:visible")).to_have_text(["0", "1", "1"])


@pytest.mark.usefixtures("staff_account")
def test_a_play_test_whose_login_has_ended_says_so(tab):
    tab.log_in("/admin/puzzles/nine/2027-01-01/").place(0)
    tab.context.clear_cookies(name="sessionid")
    tab.square(1).click()
    tab.notes("staff login has ended")


def test_settings_says_saved_only_of_a_nickname_that_was(tab):
    field = tab.go("/settings/")("#nickname")

    def type_(name, reply):
        field.fill(name)
        field.blur()
        expect(tab("#saved")).to_contain_text(reply)

    type_("Ana", "Saved")
    type_("<b>Ana</b>", "so '<b>Ana</b>' was not saved")
    tab.page.route("**/preferences/", lambda route: route.fulfill(status=502))
    type_("Bo", "your nickname was not saved")
    expect(tab.go("/settings/")("#nickname")).to_have_value("Ana")
