import pytest
from playwright.sync_api import expect

from tests.known import TODAY


def shared(tab):
    return tab("[data-share-text]").text_content()


def test_copy_copies_a_link_to_that_same_puzzle(open_tab, site):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"]).win_grid()
    tab("[data-copy]").click()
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
    expect(tab.win_grid()("[data-share]")).to_be_hidden()
    tab("[data-copy]").click()
    tab.notes("selected")
    assert tab.page.evaluate("getSelection().toString()") == shared(tab)
    assert "Copied" not in tab("body").text_content()


def test_the_sheet_gets_the_text_and_cancelling_it_is_no_error(tab):
    tab.page.add_init_script(
        "navigator.share = async data => { sent = data; throw new DOMException('', 'AbortError') }"
    )
    tab.win_grid()("[data-share]").click()
    assert tab.page.evaluate("sent") == {"text": shared(tab)}
    expect(tab("#status")).to_have_text("Got it in one!")
    expect(tab("[data-copy]")).to_be_visible()


def test_the_recovery_code_can_be_copied(open_tab):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"]).win_grid().go("/settings/")
    tab.page.get_by_role("button", name="Copy this code").click()
    tab.notes("Copied")
    code = tab("[data-recovery-code]").text_content()
    assert tab.page.evaluate("navigator.clipboard.readText()") == code
