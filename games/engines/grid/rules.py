"""The rules of a round: the player has three attempts to hit the target."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engines.errors import IllegalError
from games.engines.grid.chains import LENGTH, Chain, shape_of, trace
from games.engines.grid.deal import Deal
from games.i18n import gettext, gettext_noop

ATTEMPTS = 3
ALREADY_TRIED = gettext_noop(
    "You have already tried those four tiles. That did not use an attempt."
)


@dataclass(frozen=True, slots=True)
class Attempt:
    chain: Chain
    total: int
    miss: int
    """The chain's total minus the target."""

    @property
    def outcome(self) -> str:
        return "over" if self.miss > 0 else "under" if self.miss else "hit"

    def __str__(self) -> str:
        if not self.miss:
            return gettext("hit")
        words = gettext("{by} over") if self.miss > 0 else gettext("{by} under")
        return words.format(by=abs(self.miss))


@dataclass(frozen=True, slots=True)
class Position:
    deal: Deal
    attempts: tuple[Attempt, ...] = ()

    @property
    def won(self) -> bool:
        return any(not attempt.miss for attempt in self.attempts)

    @property
    def finished(self) -> bool:
        return self.won or len(self.attempts) == ATTEMPTS

    def submit(self, chain: Chain) -> "Position":
        """Spend an attempt. A chain that is refused costs none."""
        if self.finished:
            raise IllegalError(gettext("This round is over."))
        if len(chain) != LENGTH or len(set(chain)) != LENGTH:
            raise IllegalError(gettext("A chain is four different tiles."))
        trace(chain)
        if any(shape_of(chain) == shape_of(attempt.chain) for attempt in self.attempts):
            raise IllegalError(gettext(ALREADY_TRIED))
        total = self.deal.total(chain)
        return Position(
            self.deal, (*self.attempts, Attempt(chain, total, total - self.deal.target))
        )


def replay(deal: Deal, chains: Iterable[Chain]) -> Position:
    position = Position(deal)
    for chain in chains:
        position = position.submit(chain)
    return position
