"""One known match of each game, and ways to play it."""

from games import catalog
from games.engines.grid.rules import SHAPES, Deal
from tests.known import spelt, vectors

KNOWN = vectors("matches")[0]
CODE = KNOWN["code"]
NINE, GRID = f"/nine/match/regular/{CODE}/", f"/grid/match/{CODE}/"


def games_of(opponent):
    """An opponent's squares in each round. The coach scores 200, and the regular 156."""
    return [each["opponents"][opponent]["squares"] for each in KNOWN["nine"]]


def chains(match_code, number):
    """A solution of a Grid match's board, and three chains that miss."""
    (known,) = (each for each in vectors("matches") if each["code"] == match_code)
    board = known["grid"][number - 1]
    deal = Deal.read(catalog.GRID.practice(board["code"], board["level"]).deal())
    return deal.solutions[0], [c for c in SHAPES.values() if deal.total(c) != deal.target][:3]


def play_nine(device, like="coach", match=NINE):
    for number, squares in enumerate(games_of(like), start=1):
        page = device.play(f"{match}{number}/", squares)
    return page


def solve(device, number, extras, *, misses=0, code=CODE):
    """Sends a board as the script does, and returns the match's page."""
    hit, wrong = chains(code, number)
    moves = " ".join(map(spelt, [*wrong[:misses], hit]))
    device.post(f"/grid/match/{code}/{number}/", moves=moves, extras=extras)
    return device.get(f"/grid/match/{code}/")


def play_grid(device, seconds, code=CODE):
    return [solve(device, number, f"s{seconds}", code=code) for number in range(1, 5)][-1]
