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


@pytest.mark.parametrize("dice", ["۵۳", "５３", "٥ ٣", "５，３"])  # noqa: RUF001
def test_digits_are_read_from_any_keyboard(device, dice):
    page = device.get(BOARD, {"dice": dice, "squares": "４"})  # noqa: RUF001
    assert page.text() == device.get(BOARD, {"dice": "53", "squares": "4"}).text()
    assert page.board == "....5...."


def test_the_form_numbers_squares_from_1_and_addresses_from_0(device):
    page = device.get(BOARD, {"dice": "53", "squares": "08"})
    fields = {each["name"]: each["value"] for each in page.all("form.card input")}
    assert fields["squares"] == "19"
    assert device.get(BOARD, fields).response.redirect_chain == [
        (f"{BOARD}?dice=53&squares=08", 302)
    ]
    wrong = device.get(BOARD, fields | {"squares": "10"})
    assert wrong.all("#squares")[0]["value"] == "10"
    assert "from 1 to 9" in wrong.text("[role=alert]")


def test_a_tap_on_a_full_square_of_the_analysis_board_gets_a_line_of_text(device):
    page = device.get("/nine/analysis/", {"dice": "45", "squares": "4", "move": "4"})
    assert (page.status, page.text("#status")) == (200, "The centre square already has a die.")
    assert page.all("[data-square='4'][data-die='4']")


def test_a_typo_leaves_the_board_as_it_was(device):
    page = device.get(BOARD, {"dice": "4564", "squares": "012"})
    for _ in range(2):
        fields = {each["name"]: each["value"] for each in page.all("form.card input")}
        page = device.get(BOARD, fields | {"dice": "4567"})
        assert (page.status, page.board) == (400, "456......")
