"""What changes a whole record: done twice, done with no record, and done elsewhere."""

import pytest

from games.models import Player
from games.record import players, session
from tests.histories import entry, file_of
from tests.known import NINE, TODAY
from tests.rig.device import Device


def twin_of(device):
    """The same browser, before the reply to its next request has come."""
    twin = Device()
    twin.client.cookies.update(device.client.cookies)
    return twin


def test_a_first_import_sent_twice_makes_one_record_and_says_to_save_its_code(device):
    device.get("/settings/")
    pages = [each.import_(file_of(entry(TODAY))) for each in (twin_of(device), device)]
    assert Player.objects.count() == 1
    assert "new recovery code: save it" in pages[0].text(".banner")
    assert "recovery code" not in device.import_(file_of(entry(TODAY))).text(".banner")


def test_an_erase_sent_twice_says_erased_both_times(device):
    device.win_grid()
    owner = device.get("/settings/erase/").all("[name=owner]")[0]["value"]
    for each in (twin_of(device), device):
        assert each.post("/settings/erase/", owner=owner).text("h1") == "Your record is erased"


def test_a_link_confirmed_twice_says_linked_both_times(device, other):
    other.win_grid()
    assert all("Linked" in device.link_to(other.code()).text(".banner") for _ in range(2))


@pytest.mark.parametrize("path", ["/settings/export/", "/settings/erase/", "/settings/new-code/"])
def test_what_needs_a_record_is_refused_with_the_reason_where_there_is_none(device, path):
    page = device.get(path)
    assert (page.status, page.link("Go to Settings")) == (409, "/settings/")
    assert "no record just now" in page.text()


@pytest.mark.parametrize(("path", "news"), [("new-code", "was replaced"), ("erase", "been erased")])
def test_a_device_that_is_cut_off_is_told_even_if_it_has_moved_since(device, other, path, news):
    device.win_grid()
    other.link_to(device.code())
    copy = other.sync()["copy"]
    device.post(f"/settings/{path}/")
    other.move(NINE, 0, 4)
    assert other.sync(copy)["changed"]
    assert news in other.get("/").text(".banner")


def test_the_device_that_replaced_its_code_twice_is_told_nothing(device):
    device.win_grid()
    copy = device.sync()["copy"]
    for _ in range(2):
        device.post("/settings/new-code/")
    assert not device.sync(copy)["changed"]


def test_only_a_visitor_with_no_record_is_asked_if_they_have_played_before(device):
    assert device.get("/").link("Bring your record here") == "/settings/#link"
    device.win_grid()
    assert "Played before?" not in device.get("/").text()


def test_after_an_erase_a_reload_or_back_says_that_it_is_erased(device, other):
    device.win_grid()
    other.link_to(device.code())
    assert device.post("/settings/erase/").all("[data-forget]")
    for each in (device, other):
        page = each.get("/settings/erase/")
        # Only the erase itself clears the browser, which may hold newer moves by now.
        assert (page.text("h1"), page.all("[data-forget]")) == ("Your record is erased", [])
        for path in ("/settings/export/", "/settings/new-code/"):
            assert each.get(path).text("main p").startswith("Your record was erased.")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("request_", ["an import", "a move"])
@pytest.mark.parametrize(("change", "told"), [("erase", "was erased"), ("merge", "try again")])
def test_a_record_that_goes_while_a_request_runs_is_reported_as_gone(
    device, other, monkeypatch, request_, change, told
):
    device.win_grid()
    other.win_grid()
    own, theirs = Player.objects.order_by("pk")
    find = session.current_player

    def find_and_lose(request):
        found = find(request)
        players.erase(own) if change == "erase" else players.merge_into(theirs, own)
        return found

    monkeypatch.setattr(session, "current_player", find_and_lose)
    is_import = request_ == "an import"
    page = device.import_(file_of(entry(TODAY))) if is_import else device.move(NINE, 0, 4)
    assert (page.status, told in page.text()) == (409, True)
    assert [*Player.objects.all()] == [theirs]
