"""Optional `Game` members, for a game that stores more of a round than its moves."""

from collections.abc import Mapping

from games.game.base import Base, P
from games.values import Played


class ExtrasMembers(Base[P]):
    """A round's extras are what it stores beside its moves, such as a time or the hints taken.

    They are one string, of up to 300 ASCII characters with no comma. By default there are none.
    """

    def fit_extras(self, position: P, extras: str) -> str:
        """The part of the extras that this position can have. Raises `RulesError` if invalid."""
        return ""

    def join_extras(self, first: str, second: str) -> str:
        """Merges two copies of one round's extras. Their order must make no difference."""
        return ""

    def extras_asked_for(self, played: Played, form: Mapping[str, str]) -> str | None:
        """The round's extras after a no-JavaScript form, or None if the form holds a move."""
        return None

    def extras_as_json(self, played: Played) -> dict[str, object]:
        """The keys that the extras add to a round's entry in a history file."""
        return {}

    def extras_from_json(self, position: P, entry: Mapping[str, object]) -> str:
        """Reads the extras back from a round's entry in a history file."""
        return ""

    def seconds_in(self, extras: str) -> int | None:
        """How long the round took, if the extras say."""
        return None
