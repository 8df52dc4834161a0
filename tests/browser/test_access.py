import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tab import PASSWORD
from tests.geometry import FAULTS
from tests.histories import entry, file_of
from tests.known import TODAY, hits, misses

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = [
    "/nine/training/",
    *("/", "/stats/", "/settings/", "/settings/erase/", "/settings/new-code/", "/grid/archive/"),
    *("/nine/2026-03-15/", "/nine/2026-02-30/", "/grid/practice/", "/nine/analysis/?dice=7"),
    *(
        "/nine/analysis/?dice=456424&squares=01234",
        "/nine/analysis/?dice=456424431&squares=012345678",
    ),
    *(
        "/nine/review/?dice=456424431&squares=012345678",
        "/nine/review/?dice=333333333&squares=012345678",
        "/nine/review/again/?dice=456424431&squares=012345678&move=6",
    ),
    *(
        "/fair-dice/?date=2026-01-01",
        "/fair-dice/?date=2026-03-15",
        "/guides/",
        "/guides/your-data/",
    ),
    *(
        f"/guides/{game}/{page}/"
        for game in ("nine", "grid")
        for page in ("rules", "faq", "strategy")
    ),
]
ADMIN_PAGES = """
    puzzles/grid/2027-01-01/ puzzles/?days=0 ./ games/ games/player/ games/round/ auth/user/
    auth/user/1/change/ auth/user/add/ auth/group/add/ password_change/
"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, .button, nav a, summary, select, .steps > label, .check, .field input," +
    ".month td:has(a), .when a"
  )].filter(each => {
    const {width, height} = each.getBoundingClientRect();
    return each.checkVisibility() && Math.min(width, height) < 43.5;
  }).map(each => each.outerHTML.slice(0, 80))"""


def violations(tab):
    found = Axe().run(tab.page, options={"runOnly": RULES, "resultTypes": ["violations"]})
    return [
        (tab.page.url, each["id"], each["nodes"][0]["html"][:120])
        for each in found.response["violations"]
    ]


def states(tab, other):
    """Leads the tab through every page and state, pausing at each."""
    for path in ("/", "/stats/", "/settings/", "/grid/", "/nine/"):
        yield tab.go(path)
    yield tab.place(*range(7))
    tab.context.set_offline(True)
    tab.square(7).click()
    tab.notes("No signal")
    yield tab
    tab.context.set_offline(False)
    tab.has_moves(8)
    yield tab.place(8)

    tab.go("/grid/").submit(misses(TODAY)[0]).trace((5, 6))
    tab.tile(9).click(force=True)
    yield tab
    tab("#clear").click()
    yield tab.submit(*misses(TODAY)[1:])
    tab.go("/grid/2026-01-01/")("[data-hint]").click()
    yield tab
    yield tab.submit(hits("2026-01-01")[0])
    links = [
        each("[data-share-text]").text_content().split()[-1]
        for each in (tab, tab.another().go("/nine/"))
    ]
    tab.pause()("[data-hunt]").click()
    yield tab.submit_ahead(hits("2026-01-01")[1])
    theirs = other.go(links[0]).submit(hits("2026-01-01")[2])("[data-share-text]").text_content()
    yield tab.go(theirs.split()[-1])
    theirs = other.go(links[1]).place(*reversed(range(9)))("[data-share-text]").text_content()
    yield tab.go(theirs.split()[-1])
    yield tab.go("/")

    with tab.go("/nine/practice/").place(0).page.expect_navigation():
        tab.page.get_by_role("button", name="Turn coach mode on").click()
    yield tab.go("/nine/practice/7K3M9QXA/").place(1, 0, 5)
    with tab.pause().page.expect_navigation():
        tab.page.get_by_role("link", name="Hint").click()
    yield tab

    history = file_of(
        *(entry(f"2026-03-0{n}", game) for n in range(1, 9) for game in ("nine", "grid"))
    )
    yield tab.import_(history)
    for code in ("wrong", other.win_grid().go("/settings/")("[data-recovery-code]").inner_text()):
        tab.go("/settings/")("input[name=code]").fill(code)
        with tab.page.expect_navigation():
            tab.page.keyboard.press("Enter")
        yield tab
    yield tab.go("/admin/login/?next=/admin/puzzles/?days=3")
    tab.log_in("/admin/puzzles/?days=3")
    expect(tab("[data-preview]")).to_have_count(3)
    yield tab
    for path in ADMIN_PAGES.split():
        yield tab.go(f"/admin/{path}")
    for path in PAGES:
        tab.go(path)("details").evaluate_all("all => all.forEach(each => each.open = true)")
        yield tab
    with tab.go("/settings/erase/").page.expect_navigation():
        tab("[data-confirm]").click()
    yield tab
    yield tab.go("/settings/export/")
    for path in ("/offline/", "/offline/no-signal/", "/nine/offline/", "/grid/offline/"):
        yield tab.go(path)
    tab.context.set_offline(True)
    tab.trace(hits(TODAY)[0])
    tab("[data-submit]").click()
    tab.notes("No signal")
    yield tab


@pytest.mark.usefixtures("staff_account")
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1280])
def test_no_state_has_an_axe_violation_a_small_target_or_a_sideways_scroll(open_tab, theme, width):
    tab = open_tab(
        color_scheme=theme,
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
    for theme in ("light", "dark"):
        tab = open_tab(site, color_scheme=theme, viewport={"width": 320, "height": 568})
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
    expect(tab("#result")).to_contain_text("Target hit")


def test_both_games_by_roles_and_names_alone(tab):
    role = tab.page.get_by_role
    tab.go("/nine/2026-01-01/")
    role("button", name="Top left: empty").click()
    expect(role("status")).to_contain_text("Die 2 of 9 is a 3")
    expect(role("button", name="Top left: 2")).to_be_disabled()
    for number in range(3, 11):
        role("button", name="empty").first.click()
        expect(role("status")).to_contain_text(
            f"Die {number} of 9" if number < 10 else "39 points. Your"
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
    expect(role("status")).to_contain_text("Got it in two")


def test_in_forced_colours_patterns_are_words_and_dice_keep_their_pips(open_tab):
    tab = open_tab(forced_colors="active").go("/nine/2026-01-01/").place(*range(9))
    words = ["run", "run", "pair", "none", "none", "pair", "none", "pair"]
    expect(tab(".tabletop .chip small")).to_have_text(words)
    expect(tab(".comparison .ring-better")).to_have_css("outline-style", "solid")
    pips, face = (
        tab.square(0)
        .locator(".die")
        .evaluate("die => [getComputedStyle(die).stroke, getComputedStyle(die).backgroundColor]")
    )
    assert sum(map(int, re.findall(r"\d+", face))) - sum(map(int, re.findall(r"\d+", pips))) > 500

    tab.go("/grid/").trace((0, 1))
    assert tab.tile(1).evaluate("tile => getComputedStyle(tile, '::before').content") == '"2"'
    expect(tab.tile(2)).to_have_css("outline-style", "dashed")
