"""The types that the optional parts of `Game` share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from games.values import Move, Results


class Position(Protocol):
    """An engine's state of play. Shared code asks only whether it is finished."""

    @property
    def finished(self) -> bool: ...


P = TypeVar("P", bound=Position)


class Base(Generic[P]):
    """Tells the type checker which of `Game`'s required members the defaults rely on."""

    if TYPE_CHECKING:
        slug: str
        name: str
        cells_per_move: int
        keeps_streak: bool

        def replay(self, deal: str, moves: Sequence[Move]) -> P: ...
        def results(self, position: P) -> Results: ...
