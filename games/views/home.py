"""The home page: a card for each game."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.catalog import GAMES, Game
from games.game import Tally
from games.record.standing import Day, Standing, State
from games.views.visit import Visit, personal

_MARKED = "Result · {mark}"


@dataclass(frozen=True, slots=True)
class Card:
    game: Game[Any]
    current: Day
    is_overtaken: bool
    """The round that it offers is yesterday's."""
    week: list[Day]
    tally: Tally
    next_change: datetime

    @property
    def label(self) -> str:
        """For its button."""
        if self.current.finished:
            return _MARKED.format(mark=self.current.mark)
        return self._begun.format(number=self.current.moves + 1) if self.current.moves else "Play"

    @property
    def words(self) -> str:
        """For home.js, where the device knows more than the server."""
        states = {state: "not played" if state is State.OPEN else state for state in State}
        labels = {"begun": self._begun, "marked": _MARKED, "finished": "Result"}
        return json.dumps(labels | {"states": states}, ensure_ascii=False)

    @property
    def _begun(self) -> str:
        return f"Continue · {self.game.move_noun} {{number}}"


@dataclass(frozen=True, slots=True)
class HomePage:
    cards: list[Card]
    has_record: bool


@require_safe
@personal
def home(visit: Visit) -> HttpResponse:
    cards = [card_of(visit.standing(game)) for game in GAMES.values()]
    return visit.page("games/home.html", {"page": HomePage(cards, bool(visit.player))})


def card_of(standing: Standing) -> Card:
    current = standing.current
    is_overtaken = current.puzzle.day != standing.today
    return Card(
        standing.game, current, is_overtaken, standing.week, standing.tally, standing.next_change
    )
