"""The table on a result: the player and their friends in order, who won, and the text to send."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.engines import nicknames
from games.i18n import and_list, gettext, ngettext
from games.play import friends
from games.play.friends import ONLY_FRIEND, Friend
from games.play.scene import Scene
from games.values import Placing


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


def table_of(
    scene: Scene, others: Sequence[Friend], duels: Mapping[Friend, object]
) -> dict[str, object]:
    request, puzzle, played = scene.visit.request, scene.puzzle, scene.round.as_played
    own = friends.own_seat(request, puzzle, played)
    players = [(None, puzzle.game.placing(played)), *((each, each.placing) for each in others)]
    ranks = sorted(placing.rank for _, placing in players)
    rows = [
        Row(
            label=friend.label if friend else gettext("You"),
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
    link = friends.link_with(request, puzzle, [own, *(each.seat for each in others)])
    lines = [_line(row, nicknames.isolated(own.name) or gettext("Me")) for row in rows]
    return {
        "rows": rows,
        "verdict": _verdict(rows),
        "text": "\n".join([puzzle.title, *lines, link]),
    }


def _line(row: Row, own_name: str) -> str:
    name = row.label if row.friend else own_name
    if name == gettext(ONLY_FRIEND):  # Whoever gets this text is not the "you" of "Your friend".
        name = gettext("Friend")
    parts = [f"{row.place}." if row.place else "", name, "·", row.placing.figure, "★" * row.stars]
    line = " ".join(filter(None, parts))
    return f"{line} · {row.placing.note}" if row.placing.note else line


def _verdict(rows: list[Row]) -> str:
    """Who won, and who played best if that is somebody else."""
    if not rows[0].place:
        return gettext("At your table")
    winners = [row for row in rows if row.place == 1 and row.placing.can_win]
    if not winners:
        return gettext("Nobody solved this one.")
    top_skill = max(row.placing.skill or 0 for row in rows)
    best = [row for row in rows if (row.placing.skill or 0) == top_skill]
    if any(row in winners for row in best):
        return _who_won(winners)
    return f"{_who_won(winners)} {_who_played_best(best)}"


def _who_won(rows: list[Row]) -> str:
    others = ngettext("{names} won.", "{names} share first place.", len(rows))
    return _about(rows, gettext("You won!"), others, gettext("{names} and you share first place."))


def _who_played_best(rows: list[Row]) -> str:
    others = ngettext("{names} played best.", "{names} played best.", len(rows))
    return _about(
        rows, gettext("You played best."), others, gettext("{names} and you played best.")
    )


def _about(rows: list[Row], alone: str, others: str, together: str) -> str:
    """Picks the sentence for the player alone, for others, or for the player with others."""
    names = [row.label for row in rows if row.friend]
    if len(names) == len(rows):
        return others.format(names=and_list(names))
    return together.format(names=", ".join(names)) if names else alone
