import time

import pytest
from selenium.webdriver import Keys

from tests.known import TODAY, hits, misses
from tests.matches import known as match

RICH = "dice=333333333&squares=012345678"  # The widest figures that there are.
PAGES = [
    *("/", "/stats/", "/settings/", "/nine/archive/", "/fair-dice/?date=2026-01-01", "/guides/"),
    *(f"/nine/review/?{RICH}", "/nine/analysis/?dice=33333&squares=0123", "/guides/your-data/"),
    *(
        f"/guides/{game}/{page}/"
        for game in ("nine", "grid")
        for page in ("rules", "faq", "strategy")
    ),
]


def states(phone):
    yield phone.go("/nine/")
    yield phone.place(4, 0, 8).has_moves(3)
    yield phone.place(2, 6, 1, 3, 5, 7).has_moves(9).sees("[data-costliest-move]")
    yield phone.tap("a[href*='/review/?']").sees("h1", "review")
    yield phone.go("/grid/")
    yield phone.submit(misses(TODAY)[0]).has_moves(1).trace(hits(TODAY)[0])
    yield phone.tap("[data-submit]").has_moves(2).sees("[data-share-text]", "2/3")
    yield (
        phone.go("/grid/2026-01-01/").tap("[data-hint]").submit(hits("2026-01-01")[0]).has_moves(1)
    )
    time.sleep(0.5)  # Or the next tap could be taken for the second of two.
    yield phone.tap("[data-hunt]").submit(hits("2026-01-01")[1]).sees('[data-found="2"]')
    yield (
        phone.go("/nine/training/").tap("button[data-square]:not([data-die])").sees("[data-answer]")
    )
    for number, squares in enumerate(match.games_of("coach"), start=1):
        yield phone.go(f"{match.NINE}{number}/").place(*squares[:5])
        yield phone.place(*squares[5:]).has_moves(9)
    for number in range(1, 5):
        yield (
            phone.go(f"{match.GRID}{number}/")
            .submit(match.chains(match.CODE, number)[0])
            .has_moves(1)
        )
    for path in PAGES:
        phone.go(path).run("document.querySelectorAll('details').forEach(each => each.open = true)")
        yield phone


@pytest.mark.parametrize(
    "size", [(320, 568), (390, 844), (1280, 800)], ids=["320", "390", "desktop"]
)
def test_both_games_play_and_every_page_is_drawn_within_its_bounds(phone, size):
    phone.resize(*size)
    faults = [fault for _ in states(phone) for fault in phone.faults()]
    assert not faults, "\n".join(faults)


def test_a_record_is_restored_by_the_copy_and_then_by_its_code(phone):
    phone.resize(390, 844)
    phone.go("/grid/").submit(hits(TODAY)[0]).has_moves(1)
    phone.until("localStorage['snugtable.record']?.includes('grid,')")
    phone.driver.delete_all_cookies()
    phone.go("/stats/").sees("[data-stat=grid-streak]", "1")

    phone.go("/settings/").tap("[aria-labelledby=recovery] summary")
    code = phone.run("document.querySelector('[data-recovery-code]').textContent")
    lines = (
        "new Set([...document.querySelector('.recovery p').children].map(s => s.offsetTop)).size"
    )
    assert phone.run(lines) == 2
    phone.run("localStorage.clear()")
    phone.driver.delete_all_cookies()
    phone.go("/").tap(".played-before a").sees("input[name=code]")
    phone.driver.find_element("name", "code").send_keys(code, Keys.ENTER)
    phone.tap("[data-confirm]").sees("[data-stat=grid-streak]", "1")


def test_a_friends_folded_board_has_its_digits_once_it_is_opened(phone):
    first, second, *_ = hits("2026-01-01")
    phone.resize(390, 844)
    phone.go("/grid/2026-01-01/").submit(first).has_moves(1)
    link = phone.run("document.querySelector('[data-share-text]').textContent").split()[-1]
    phone.go("/guides/").run("localStorage.clear()")
    phone.driver.delete_all_cookies()
    phone.go(link.removeprefix(phone.site.url)).submit(second).has_moves(1)
    time.sleep(0.5)  # Or the next tap could be taken for the second of two.
    assert not phone.tap("[data-friend] summary").sees("[data-friend] [open]").faults()


def test_the_check_on_geometry_sees_a_board_that_spills(phone):
    phone.resize(390, 844)
    phone.go("/grid/").run("document.querySelector('.tiles').style.width = '500px'")
    assert {"outside its felt", "wider than the window"} <= {
        fault.split(": ")[1] for fault in phone.faults()
    }
