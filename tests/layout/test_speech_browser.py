"""What a screen reader is given: roles, names, and each announcement once and in order."""

import pytest
from playwright.sync_api import expect

from tests.friends.links import LUCKY, link_of
from tests.known import hits

LISTEN = """() => {
  window.heard = [];
  const announcer = document.querySelector("#announcer");
  const observer = new MutationObserver(() => heard.push(announcer.textContent));
  observer.observe(announcer, {childList: true});
}"""


def listen(tab):
    tab.page.evaluate(LISTEN)
    return lambda: " ".join(tab.page.evaluate("heard.splice(0)")).strip()


@pytest.mark.parametrize(
    ("path", "name", "below"),
    [
        ("/nine/2026-01-01/", "Board Die 1 of 9 Place your 2", "Middle left"),
        ("/nine/warm-up/", "Board Place your 4", "Middle left"),
        ("/nine/training/?positions=4564200004", "Board Die 6 of 9 Place your 4", "Middle left"),
        ("/nine/analysis/?dice=4", "Board Die 1 of 9 Place the 4", "Middle left"),
        ("/grid/2026-01-01/", "Board Target 24", "Row 2, column 1"),
        ("/grid/warm-up/", "Board Target 10", "Row 2, column 1"),
    ],
)
def test_a_playable_board_is_a_toolbar_that_names_its_task_and_takes_the_arrows(
    tab, path, name, below
):
    board = tab.go(path).page.get_by_role("toolbar", name=name)
    board.get_by_role("button").first.focus()
    tab.page.keyboard.press("ArrowDown")
    expect(board.get_by_role("button", name=below)).to_be_focused()


def test_nine_says_each_outcome_before_the_next_die_and_its_ending_once(tab):
    heard = listen(tab.go("/nine/2026-01-01/").place(0, 1))
    tab.place(2)
    assert heard() == "Top row is a run: 15 points. Die 4 of 9 is a 5. Score 15."
    expect(tab(".line-0")).to_contain_text("Top row, 2 3 1:")
    tab.place(3, 4, 5, 6, 7)
    heard()
    tab.place(8)
    expect(tab("#result")).to_be_focused()
    expect(tab("#result")).to_have_text("2 lines at once: 6 points! Your score 39")
    ending = heard()
    assert ending.startswith("1 of 5 stars. Keep practising. Bottom middle was")
    assert (ending.count("stars"), ending.count("39")) == (1, 0)
    expect(tab.page.get_by_role("toolbar")).to_have_count(0)


def test_the_table_says_who_won(tab):
    heard = listen(tab.go(link_of(("Ana", LUCKY))).place(*range(8)))
    tab.place(8)
    assert heard().count("Ana won.") == 1


def test_in_coach_mode_the_verdict_comes_before_the_next_die(tab, site):
    tab.context.add_cookies([{"name": "coach", "value": "1", "url": site.url}])
    heard = listen(tab.go("/nine/practice/7K3M9QXA/"))
    tab.place(1)
    verdict, found, rest = heard().partition("Die 2 of 9")
    assert "better" in verdict
    assert (found, "better" in rest, "Die 2" in rest) == ("Die 2 of 9", False, False)


def test_training_says_its_question_and_then_its_verdict(tab):
    live = tab.go("/nine/training/?positions=4564200004").page.get_by_role("status")
    expect(live).to_have_text("Which square is best for this 4?")
    tab.square(7).click()
    expect(live).to_have_text(
        "Not this time. Bottom left was about 14 points better. "
        "A 4 there finishes a triple, for 25 points."
    )


def test_grid_names_a_hinted_tile_and_confirms_a_find(tab):
    live = tab.go("/grid/2026-01-01/").page.get_by_role("status")
    tab("[data-hint]").click()
    expect(live).to_have_text("The starred tile is part of a solution. Row 1, column 1: 8.")
    tab.submit(hits("2026-01-01")[0]).pause()("[data-hunt]").click()
    tab.submit_ahead(hits("2026-01-01")[1])
    expect(live).to_have_text("Found, 2 of 6.")
    tab("[data-hint]").click()
    expect(live).to_contain_text("part of a solution. Row ")
