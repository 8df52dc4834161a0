import pytest

BOARD = "/nine/analysis/"


def test_the_die_in_hand_is_valued_on_every_free_square(device):
    page = device.get(BOARD, {"dice": "4, 5, 6, 4-2 4", "squares": "01234"})
    worths = {each["data-square"]: each.b.text for each in page.all("[data-square]:has(b)")}
    assert worths == {"5": "60.1", "6": "66.5", "7": "52.3", "8": "60.6"}


def test_a_game_can_be_tapped_in_and_stepped_back(device):
    rolled = device.get(device.get(BOARD).all("[aria-label='Roll a 3']")[0]["href"])
    assert rolled.all(".best")[0]["data-square"] == "4"
    placed = device.get(BOARD, {"dice": "3", "squares": "", "move": "4"})
    assert placed.response.redirect_chain[-1][0] == f"{BOARD}?dice=3&squares=4"
    assert placed.link("Step back") == f"{BOARD}?dice=3&squares="


def test_a_whole_game_is_scored_and_judged(device):
    page = device.get(BOARD, {"dice": "456424431", "squares": "012345678"})
    assert [page.hook(name) for name in ("score", "best-score", "costliest-move")] == [
        "60",
        "93",
        "5",
    ]


@pytest.mark.parametrize(
    ("dice", "squares", "cause"),
    [
        ("457", "01", "'7'"),
        ("456", "00", "twice"),
        ("4564", "0", "4 dice and 1 square"),
        ("<b>", "", "'<'"),
    ],
)
def test_bad_input_is_told_why_and_is_kept(device, dice, squares, cause):
    page = device.get(BOARD, {"dice": dice, "squares": squares})
    assert (page.status, page.all("#dice")[0]["value"]) == (400, dice)
    assert cause in page.text("[role=alert]")
