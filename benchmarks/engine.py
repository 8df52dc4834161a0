"""The coach, with no server."""

import random
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from benchmarks.figures import Figure, medians, seconds
from games.engines.nine import coach, solver
from games.engines.nine.board import FACES, score
from games.engines.nine.rules import Position, replay
from games.nine import coach_table, sentences


def measure(folder: Path) -> Iterator[Figure]:
    table, chance = coach_table.table(), random.Random(1)

    def unseen() -> Position:
        return replay(tuple(chance.choices(FACES, k=9)), chance.sample(range(9), 9))

    def review() -> float:
        game = unseen()
        return seconds(lambda: coach.review(table, game))

    def worded() -> float:
        game = unseen()
        return seconds(lambda: [sentences.advice(m) for m in coach.review(table, game).moves])

    def search() -> float:
        game = unseen()
        return seconds(lambda: max(map(score, set(permutations(game.dice)))))

    quick, in_words, slow = medians(51, review, worded, search)
    yield Figure(
        "A whole review against a plain search for the best score",
        f"{slow / quick:.0f} times faster ({quick * 1e3:.2f} ms, {slow * 1e3:.0f} ms)",
        "100 or more",
        slow / quick >= 100,
    )
    yield Figure(
        "A whole review with its sentences, but not its reasons",
        f"{in_words * 1e3:.2f} ms",
        "2 ms",
        in_words <= 0.002,
    )

    (build,) = medians(3, lambda: seconds(solver.solve))
    size = coach_table.path().stat().st_size / 1e6
    yield Figure(
        "The coach's table",
        f"{build:.2f} s, {size:.0f} MB",
        "10 s, 30 MB",
        build <= 10 and size <= 30,
    )
