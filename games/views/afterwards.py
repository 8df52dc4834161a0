"""What follows any daily's result: the counter, the crowd, the other game and a word of advice."""

from typing import Any

from games.catalog import GAMES
from games.models import Player
from games.record import crowd
from games.views import charts
from games.views.screens.scene import Scene

_DAYS_WORTH_SAVING = 3


def context(scene: Scene) -> dict[str, Any]:
    visit, puzzle, round_ = scene.visit, scene.puzzle, scene.round
    outcomes = crowd.outcomes(puzzle)
    return {
        "standing": visit.standing(puzzle.game),
        "other_games": [visit.standing(g).current for g in GAMES.values() if g is not puzzle.game],
        "crowd": outcomes and charts.crowd(round_, outcomes),
        "suggest_code": visit.player and _time_to_mention_code(visit.player),
    }


def _time_to_mention_code(player: Player) -> bool:
    """True once for each player."""
    if player.told_of_code:
        return False
    if player.rounds.filter(counted=True).values("day").distinct().count() < _DAYS_WORTH_SAVING:
        return False
    return bool(Player.objects.filter(pk=player.pk, told_of_code=False).update(told_of_code=True))
