"""The home page: a card for each game."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.utils.text import get_text_list
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.game import Game
from games.play.registry import pages_of
from games.play.scene import Scene
from games.record.moves import round_of
from games.record.standing import Day, Standing, State
from games.values import Glance, Tally
from games.web.visit import Visit, personal

_MARKED = "Result · {mark}"


@dataclass(frozen=True, slots=True)
class Card:
    game: Game[Any]
    current: Day
    is_overtaken: bool
    """Whether the card offers yesterday's unfinished round in place of today's."""
    week: list[Day]
    tally: Tally
    next_change: datetime
    glance: Glance | None = None
    share_text: str = ""

    @property
    def label(self) -> str:
        """The text of the card's button."""
        if self.glance:
            return _MARKED.format(mark=self.glance.figure)
        return self._begun.format(number=self.current.moves + 1) if self.current.moves else "Play"

    @property
    def words(self) -> str:
        """The card's labels as JSON, so that home.js can show moves that are not yet sent."""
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
    errands: list[tuple[str, str]]

    @property
    def title(self) -> str:
        """The page's heading. Empty until a daily is finished."""
        left = [card.game.name for card in self.cards if not card.glance]
        if len(left) == len(self.cards):
            return ""
        return f"Just {get_text_list(left, 'and')} to go" if left else "Done for today"

    @property
    def share_text(self) -> str:
        """The whole day's share text. Empty until every daily is finished."""
        texts = [card.share_text for card in self.cards]
        return "\n\n".join(texts) if all(texts) else ""


@require_safe
@personal
def home(visit: Visit) -> HttpResponse:
    cards = [_with_result(visit, card_of(visit.standing(game))) for game in GAMES.values()]
    next_steps = filter(None, (pages_of(game).next_step for game in GAMES.values()))
    links = [step(visit) for step in next_steps] if any(card.glance for card in cards) else []
    page = HomePage(cards, bool(visit.player), list(filter(None, links)))
    return visit.page("games/home.html", {"page": page})


def _with_result(visit: Visit, card: Card) -> Card:
    if not card.current.finished:
        return card
    puzzle = card.current.puzzle
    scene = Scene(visit, puzzle, round_of(visit.player, puzzle, visit.now), puzzle.url)
    return replace(
        card, glance=card.game.glance(scene.round.as_played), share_text=scene.share_text
    )


def card_of(standing: Standing) -> Card:
    current = standing.current
    is_overtaken = current.puzzle.day != standing.today
    return Card(
        standing.game, current, is_overtaken, standing.week, standing.tally, standing.next_change
    )
