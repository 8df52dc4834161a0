"""The table on a result: the player and their friends in order, who won, and the text to send."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.text import get_text_list

from games.engines import nicknames
from games.play import friend_links
from games.play.friends import ONLY_FRIEND, Friend
from games.play.scene import Scene
from games.values import Placing

# Each has three forms: for the player alone, for others, and for the player with others.
_WON = ("You won!", "{names} won.", "{names} and you share first place.")
_SHARED = "{names} share first place."
_PLAYED_BEST = ("You played best.", "{names} played best.", "{names} and you played best.")
_NOBODY = "Nobody solved this one."
_UNRANKED = "At your table"


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    placing: Placing
    place: int
    """From 1, or 0 in a game that ranks nobody."""
    stars: int
    badge: Sequence[str]
    friend: Friend | None
    """None in the player's own row."""
    duel: object


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[Row]
    verdict: str
    text: str
    """What "Send the table" shares. Its last line is a link that carries every seat."""


def table_of(scene: Scene, friends: Sequence[Friend], duels: Mapping[Friend, object]) -> Table:
    request, puzzle, played = scene.visit.request, scene.puzzle, scene.round.as_played
    own = friend_links.own_seat(request, puzzle, played)
    players = [(None, puzzle.game.placing(played)), *((each, each.placing) for each in friends)]
    ranks = sorted(placing.rank for _, placing in players)
    rows = [
        Row(
            label=friend.label if friend else "You",
            placing=placing,
            place=ranks.index(placing.rank) + 1 if placing.rank else 0,
            stars=puzzle.game.stars(placing.skill),
            badge=puzzle.game.glance(friend.seat.played if friend else played).badge,
            friend=friend,
            duel=duels.get(friend) if friend else None,
        )
        for friend, placing in sorted(players, key=lambda player: player[1].rank)
    ]
    # The sender comes first, so that a link that is cut short still has their seat.
    link = friend_links.link_with(request, puzzle, [own, *(each.seat for each in friends)])
    lines = [_line(row, nicknames.isolated(own.name) or "Me") for row in rows]
    return Table(rows, _verdict(rows), "\n".join([puzzle.title, *lines, link]))


def _line(row: Row, own_name: str) -> str:
    name = own_name if not row.friend else "Friend" if row.label == ONLY_FRIEND else row.label
    parts = [f"{row.place}." if row.place else "", name, "·", row.placing.figure, "★" * row.stars]
    line = " ".join(filter(None, parts))
    return f"{line} · {row.placing.note}" if row.placing.note else line


def _verdict(rows: list[Row]) -> str:
    """Who won, and who played best if that is somebody else."""
    if not rows[0].place:
        return _UNRANKED
    winners = [row for row in rows if row.place == 1 and row.placing.can_win]
    if not winners:
        return _NOBODY
    alone, others, together = _WON
    won = _about(winners, alone, _SHARED if len(winners) > 1 else others, together)
    top_skill = max(row.placing.skill or 0 for row in rows)
    best = [row for row in rows if (row.placing.skill or 0) == top_skill]
    return won if any(row in winners for row in best) else f"{won} {_about(best, *_PLAYED_BEST)}"


def _about(rows: list[Row], alone: str, others: str, together: str) -> str:
    names = [row.label for row in rows if row.friend]
    if len(names) == len(rows):
        return others.format(names=get_text_list([*names], "and"))
    return together.format(names=", ".join(names)) if names else alone
