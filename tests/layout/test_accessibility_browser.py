import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.rig.geometry import FAULTS
from tests.rig.states import states
from tests.rig.tab import PASSWORD

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
AXE_OPTIONS = {"resultTypes": ["violations"]}
SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, .button, nav a, summary, select, .steps > label, .check, .field input," +
    ".month td:has(a), .when a"
  )].filter(each => {
    const {width, height} = each.getBoundingClientRect();
    return each.checkVisibility() && Math.min(width, height) < 43.5;
  }).map(each => each.outerHTML.slice(0, 80))"""


def use_theme(tab, theme):
    tab.page.emulate_media(color_scheme=theme)
    tab.until("document.getAnimations().every(each => !(each instanceof CSSTransition))")


def violations(tab):
    """In the light theme, and then by the rules on colour in the dark one."""
    use_theme(tab, "light")
    found = Axe().run(tab.page, options=AXE_OPTIONS | {"runOnly": RULES}).response["violations"]
    use_theme(tab, "dark")
    found += tab.page.evaluate(
        "options => axe.run(options).then(results => results.violations)",
        AXE_OPTIONS | {"runOnly": COLOUR_RULES},
    )
    return [(tab.page.url, each["id"], each["nodes"][0]["html"][:120]) for each in found]


@pytest.mark.usefixtures("staff_account")
@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.slow
def test_no_state_has_an_axe_violation_a_small_target_or_a_sideways_scroll(open_tab, width):
    tab = open_tab(
        viewport={"width": width, "height": 800},
        is_mobile=width < 500,
        reduced_motion="reduce",
    )
    faults = []
    for _ in states(tab, open_tab()):
        if tab(".quiet-line button").count():  # It floats over the page until that is at its end.
            tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        faults += violations(tab)
        if not tab("#container").count():  # Django's admin has its own sizes.
            faults += [(tab.page.url, "small", each) for each in tab.page.evaluate(SMALL_TARGETS)]
            faults += [(tab.page.url, each) for each in tab.page.evaluate(FAULTS)]
        if tab.page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append((tab.page.url, "scrolls sideways"))
    assert not faults, "\n".join(map(str, faults))


def test_an_owners_pages_and_faults_have_no_axe_violation(new_site, open_tab, tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/about.md").write_text("---\nfooter: true\n---\n# About\n[Gone](/gone/)")
    own = {
        "NAME": "The Dog and Duck Puzzle Club",
        "CONTACT": "pat@example.org",
        "SITE_DIR": str(tmp_path),
    }
    site = new_site(**{f"SNUGTABLE_{name}": value for name, value in own.items()}).start()
    site.add_staff(PASSWORD)
    tab = open_tab(site, reduced_motion="reduce", viewport={"width": 320, "height": 568})
    assert violations(tab.go("/about/")) + tab.page.evaluate(FAULTS) == []
    expect(tab.log_in("/admin/")("[data-faults]")).to_be_visible()
    assert violations(tab) == []


def test_nine_by_keyboard_keeps_the_focus_in_the_board_and_ends_on_the_result(tab):
    keyboard = tab.go("/nine/").page.keyboard
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        keyboard.press(key)
    with tab.one_move():
        keyboard.press("Enter")
    expect(tab.square(4)).to_be_focused()
    for digit in "1234678":
        with tab.one_move():
            keyboard.press(digit)
        expect(tab.square(int(digit) - 1)).to_be_focused()
    keyboard.press("ArrowRight")
    keyboard.press("Enter")
    expect(tab("#result")).to_be_focused()


def test_the_number_keys_can_be_turned_off(tab):
    tab.go("/settings/").page.get_by_label("Keys 1 to 9").uncheck()
    tab.go("/nine/").page.keyboard.press("5")
    assert tab("[data-die]").count() == 0


def test_grid_by_keyboard(tab):
    tab.go("/grid/2026-01-01/")
    right, down = "ArrowRight", "ArrowDown"
    for key in (down, "Enter", right, "Enter", right, "Enter", "Backspace"):
        tab.page.keyboard.press(key)
    assert tab.chain() == (0, 1)
    for key in (down, "Enter", right, "Enter", "Enter"):
        tab.page.keyboard.press(key)
    expect(tab("#result")).to_be_focused()
    expect(tab("#result")).to_contain_text("Solved in")


def test_both_games_by_roles_and_names_alone(tab):
    role = tab.page.get_by_role
    tab.go("/nine/2026-01-01/")
    role("button", name="Top left: empty").click()
    expect(role("status")).to_contain_text("Die 2 of 9 is a 3")
    expect(role("button", name="Top left: 2")).to_be_disabled()
    for number in range(3, 11):
        role("button", name="empty").first.click()
        expect(role("status")).to_contain_text(
            f"Die {number} of 9"
            if number < 10
            else "1 of 5 stars. Keep practising. Bottom middle was"
        )

    tab.go("/grid/2026-01-01/")
    for name in (
        "Row 1, column 1: 8",
        "Row 1, column 2: 5",
        "Row 1, column 3: 2",
        "Row 1, column 4: 2",
    ):
        role("button", name=name, pressed=False).click()
    expect(role("status")).to_contain_text("Total 17")
    role("button", name="Submit").click()
    expect(role("status")).to_contain_text("7 under")
    for name in (
        "Row 1, column 1",
        "Row 1, column 2",
        "Row 2, column 2",
        "Row 2, column 3",
        "Submit",
    ):
        role("button", name=name).click()
    expect(role("status")).to_contain_text("1 of 6 found")


def test_in_forced_colours_patterns_are_words_and_dice_keep_their_pips(open_tab):
    tab = open_tab(forced_colors="active").go("/nine/2026-01-01/").place(*range(9))
    words = ["run", "run", "pair", "none", "none", "pair", "none", "pair"]
    expect(tab(".tabletop .chip small")).to_have_text(words)
    expect(tab(".lesson .ring-better")).to_have_css("outline-style", "solid")
    pips, face = (
        tab.square(0)
        .locator(".die")
        .evaluate("die => [getComputedStyle(die).stroke, getComputedStyle(die).backgroundColor]")
    )
    assert sum(map(int, re.findall(r"\d+", face))) - sum(map(int, re.findall(r"\d+", pips))) > 500

    tab.go("/grid/").trace((0, 1))
    assert tab.tile(1).evaluate("tile => getComputedStyle(tile, '::before').content") == '"2"'
    expect(tab.tile(2)).to_have_css("outline-style", "dashed")
