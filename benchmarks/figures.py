"""What a benchmark reports, and the way that all of them take their samples."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    found: str
    target: str
    met: bool

    def __str__(self) -> str:
        return (
            f"| {self.measure} | {self.found} | {self.target} | {'met' if self.met else 'MISSED'} |"
        )


def medians(runs: int, *samplers: Callable[[], float]) -> list[float]:
    """Takes turns among the samplers, so that a busy moment weighs on all of them alike.

    A first turn, which warms caches, is thrown away.
    """
    turns = [[sample() for sample in samplers] for _ in range(runs + 1)]
    return [median(samples) for samples in zip(*turns[1:], strict=True)]


def seconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def ratio(measure: str, taken: Sequence[float], most: float) -> Figure:
    """The first of two times in seconds, against the second."""
    first, second = taken
    found = f"{first / second:.2f} ({first * 1e3:.1f} ms, {second * 1e3:.1f} ms)"
    return Figure(measure, found, f"{most} or less", first / second <= most)
