"""Optional `Game` members that encode or describe a round: for storage, a page or a friend."""

from collections.abc import Sequence

from games.game.base import Base, P
from games.i18n import gettext
from games.values import Glance, Move, Placing, Played


class SharingMembers(Base[P]):
    """By default a result is shown as its score, and a friend's link carries just the moves."""

    def pack(self, moves: Sequence[Move]) -> str:
        """Encodes moves as they are stored, with one hex digit for each cell."""
        return "".join(f"{cell:x}" for move in moves for cell in move)

    def unpack(self, moves: str) -> list[Move]:
        """Decodes the moves that `pack` encoded."""
        cells, size = [int(digit, 16) for digit in moves], self.cells_per_move
        return [tuple(cells[start : start + size]) for start in range(0, len(cells), size)]

    def mark(self, score: int, won: bool) -> str:
        """A result in two or three characters, for a calendar."""
        return str(score)

    def stars(self, skill: int | None) -> int:
        """A round's stars, out of 5, which calendars show in place of its mark. 0 for none."""
        return 0

    def describe(self, score: int, won: bool) -> str:
        """A result in a word or two, for a chart or a screen reader."""
        return gettext("score {score}").format(score=score)

    def glance(self, played: Played) -> Glance:
        """A short summary of a finished round, for the home page and a friend."""
        results = self.results(self.replay(played.deal, played.moves))
        mark = self.mark(results.score, results.won)
        return Glance(mark, gettext("got {mark}").format(mark=mark))

    def placing(self, played: Played) -> Placing:
        """How a finished round stands at a table of friends. By default nobody is ranked."""
        glance = self.glance(played)
        return Placing(glance.figure, f"{{name}} {glance.boast}.")

    def share_text(self, played: Played, label: str, link: str) -> str:
        """The text that the Share button sends. Its last line must be the link."""
        return f"{self.name} {label} · {self.glance(played).figure}\n{link}"

    def payload(self, played: Played) -> str:
        """Encodes a round for a friend's link, in up to 75 hex digits."""
        return self.pack(played.moves)

    def from_payload(self, deal: str, payload: str) -> Played:
        """Decodes the round that `payload` encoded."""
        return Played(deal, self.unpack(payload))
