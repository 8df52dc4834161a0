"""A game's warm-up: a few guided taps on a made-up board. It makes no round."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True, kw_only=True)
class WarmUpStep:
    """One screen of a warm-up. A game's subclass adds what its template draws."""

    template: ClassVar[str]
    form: ClassVar[str]
    """The id of the form that the board's buttons belong to."""
    field: ClassVar[str]
    """The name that those buttons submit."""
    reminder: ClassVar[str]
    """What to say if the player taps any other cell."""
    message: str
    cell: int | None
    """The cell to tap. None on the last step."""
