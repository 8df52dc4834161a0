"""A walk through every page and state of the site, for the tests that check them all."""

from playwright.sync_api import expect

from tests.friends.links import LUCKY, POOR, day_link_of, link_of
from tests.histories import entry, file_of
from tests.known import TODAY, hits, misses
from tests.matches import known as match

PAGES = [
    "/nine/training/",
    *("/nine/print/?date=2026-01-01", "/grid/print/?date=2026-01-01"),
    *("/nine/print/", "/grid/print/", "/grid/join/?code=7", "/grid/practice/easy/7K3M9QXA/invite/"),
    *("/", "/stats/", "/settings/", "/settings/erase/", "/settings/new-code/", "/grid/archive/"),
    *(
        "/nine/2026-03-15/",
        "/nine/2026-02-30/",
        "/nine/match/regular/7/",
        "/grid/practice/",
        "/nine/analysis/?dice=7",
    ),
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

UNFOLD = "all => all.forEach(each => each.open = true)"

ADMIN_PAGES = """
    puzzles/grid/2027-01-01/ puzzles/?days=0 puzzles/2027-01-01/ ./ games/ games/player/
    games/round/ auth/user/ auth/user/1/change/ auth/user/add/ auth/group/add/
    password_change/
"""


def _matches(tab):
    yield tab.go(match.NINE)
    for number, squares in enumerate(match.games_of("coach"), start=1):
        tab.go(f"{match.NINE}{number}/").place(*squares)("#compared summary").click()
        if number != 2:
            yield tab
    yield tab.go(match.GRID)
    for number in range(1, 5):
        hit, wrong = match.chains(match.CODE, number)
        tab.go(f"{match.GRID}{number}/").submit(*wrong[: number == 1], hit)
        if number in (1, 4):
            yield tab
    near = (2, 1, 0, 4), (0, 1, 2, 3), (8, 12, 13, 14)
    yield tab.go("/grid/practice/hard/ZZZZZZZZ/").submit(*near)
    expect(tab(".swap")).to_be_visible()


def states(tab, other):
    """Leads the tab through every page and state, pausing at each."""
    for path in ("/", "/stats/", "/settings/", "/grid/", "/nine/"):
        yield tab.go(path)
    guides = tab(".masthead nav a").first.get_attribute("href")
    for game, cells in (("nine", (0, 1, 2, 3, 6)), ("grid", (4, 5, 9, 10))):
        yield tab.go(f"/{game}/warm-up/")
        for cell in cells:
            tab(f'.play button[value="{cell}"]').click()
        yield tab
    yield tab.go("/nine/").place(*range(7))
    tab.context.set_offline(True)
    tab.square(7).click()
    expect(tab("[data-topic=moves]")).to_be_visible()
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
    family = link_of(("W" * 16, LUCKY), ("ليلى", POOR), ("", POOR))
    yield tab.go(family[:-1])
    yield tab.go(link_of(("W" * 16, LUCKY), ("", POOR), path="/nine/2026-01-02/"))
    yield tab.go("/")
    yield tab.go(day_link_of(link_of(("W" * 16, LUCKY), path="/nine/2026-01-02/")))
    with tab.go("/nine/practice/ZZZZZZZZ/").place(*range(9)).pause().page.expect_navigation():
        tab("[data-again]").click()
    tab.pause()("#turns summary").click()
    yield tab
    yield tab.place(*reversed(range(9)))

    with tab.go("/nine/practice/").place(0).page.expect_navigation():
        tab("button[name=coach]").click()
    yield tab.go("/nine/practice/7K3M9QXA/").place(1, 0, 5)
    with tab.pause().page.expect_navigation():
        tab("#coach-hint").click()
    yield tab

    yield from _matches(tab)

    history = file_of(
        *(entry(f"2026-03-0{n}", game) for n in range(1, 9) for game in ("nine", "grid"))
    )
    yield tab.import_(history)
    for code in ("wrong", other.win_grid().go("/settings/")("[data-recovery-code]").text_content()):
        tab.go("/settings/")("input[name=code]").fill(code)
        with tab.page.expect_navigation():
            tab.page.keyboard.press("Enter")
        yield tab
    yield tab.go("/admin/login/?next=/admin/puzzles/?days=3")
    tab.log_in("/admin/puzzles/?days=3")
    expect(tab("[data-preview]")).to_have_count(3)
    tab("[data-preview] a").first.click()
    expect(tab("#day h2").first).to_be_focused()
    yield tab
    for path in ADMIN_PAGES.split():
        tab.go(f"/admin/{path}")("details").evaluate_all(UNFOLD)
        yield tab
    for path in PAGES:
        # The guides' own link leads to them in the tab's language.
        if path.startswith("/guides/"):
            path = path.replace("/guides/", guides)
        tab.go(path)("details").evaluate_all(UNFOLD)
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
    expect(tab("[data-topic=moves]")).to_be_visible()
    yield tab
