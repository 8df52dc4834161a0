import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses

DAY = "2026-01-01"
FIRST = f"/grid/{DAY}/"


def link_in(tab):
    return tab("[data-share-text]").text_content().split()[-1]


def shared(tab):
    return tab("[data-share-text]").text_content()


def test_copy_copies_a_link_to_that_same_puzzle(open_tab, site):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"]).win_grid()
    tab("[data-share]").click()
    tab.notes("Copied")
    text = tab.page.evaluate("navigator.clipboard.readText()")
    assert text == shared(tab)
    site.set_clock("2026-03-20T12:00Z")
    expect(open_tab().go(text.split()[-1])("[data-game]")).to_have_attribute("data-date", TODAY)


@pytest.mark.parametrize(
    "lack",
    [
        "delete Navigator.prototype.clipboard",
        "navigator.clipboard.writeText = () => Promise.reject(new Error())",
    ],
)
def test_without_a_real_copy_the_text_is_selected_and_nothing_says_copied(tab, lack):
    tab.page.add_init_script(f"delete Navigator.prototype.share; {lack}")
    tab.win_grid()("[data-share]").click()
    tab.notes("selected")
    assert tab.page.evaluate("getSelection().toString()") == shared(tab)
    assert "Copied" not in tab("body").text_content()


def test_the_sheet_gets_the_text_and_cancelling_it_is_no_error(tab):
    tab.page.add_init_script(
        "navigator.share = async data => { sent = data; throw new DOMException('', 'AbortError') }"
    )
    tab.win_grid()("[data-share]").click()
    assert tab.page.evaluate("sent") == {"text": shared(tab)}
    expect(tab("#status")).to_have_text("You found the only solution!")
    expect(tab(".quiet-line")).to_be_empty()


def test_the_recovery_code_can_be_copied(open_tab):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"]).win_grid()
    tab.go("/settings/").page.get_by_text("Show my code").click()
    tab.pause().page.get_by_role("button", name="Copy this code").click()
    tab.notes("Copied")
    code = tab("[data-recovery-code]").text_content()
    assert tab.page.evaluate("navigator.clipboard.readText()") == code


def test_on_a_phone_share_the_other_game_and_the_coachs_point_need_no_scrolling(open_tab):
    tab = open_tab(viewport={"width": 390, "height": 844}, is_mobile=True)
    tab.go("/nine/").place(4, 0, 8, 2, 6, 1, 3, 5, 7)
    for part in (
        tab("[data-share]"),
        tab.page.get_by_text("Play Number Grid"),
        tab("[data-reason]"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    expect(tab("[data-share-text]")).to_be_hidden()
    expect(tab.go(FIRST).submit(hits(DAY)[0])("[data-hunt]")).to_be_in_viewport(ratio=1)


def test_a_friends_round_comes_first_as_soon_as_a_grid_is_lost(tab, open_tab):
    friend = open_tab().go(link_in(tab.go(FIRST).submit(hits(DAY)[0])))
    friend.submit(*misses(DAY))
    expect(friend(".side > :first-child [data-friend]")).to_contain_text("Your friend found")


def test_a_link_made_with_no_signal_is_read_by_the_server_and_outlasts_a_reload(tab, open_tab):
    tab.go("/nine/").context.set_offline(True)
    friend = open_tab().go(link_in(tab.place_ahead(*range(9))))
    friend.place(0, 1, 2).page.reload()
    expect(friend("[data-friend]")).to_have_text("Your friend scored 23.")
    friend.go("/").go("/nine/").place(8, 7, 6, 5, 4, 3)
    expect(friend("[data-parted]")).to_have_attribute("data-parted", "3")
