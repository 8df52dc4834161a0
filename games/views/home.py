"""The home page: a card for each game."""

import json
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.days import DAY
from games.game import Game, Puzzle
from games.i18n import and_list, gettext, gettext_noop, ngettext
from games.models import Round
from games.play.match import Match
from games.play.registry import pages_of
from games.record.standing import Day, Standing, State
from games.values import Glance, Tally
from games.views.family import Family
from games.web import preferences
from games.web.visit import Visit, personal

_MARKED = gettext_noop("Result · {mark}")


@dataclass(frozen=True, slots=True)
class Card:
    game: Game[Any]
    current: Day
    is_overtaken: bool
    """Whether the card offers yesterday's unfinished round in place of today's."""
    week: list[Day]
    tally: Tally
    next_change: datetime
    last_chance: datetime | None
    glance: Glance | None = None
    changes_at: str = ""
    """When the puzzle changes on the player's clock, if its date is not the player's."""
    missed: Puzzle | None = None
    """Yesterday's puzzle, if the player missed that day."""
    has_rival: bool = False
    """Whether the page also leads to a friend's puzzle of another day."""
    unfinished_match: Match | None = None

    @property
    def today(self) -> date | None:
        return self.week[-1].puzzle.day

    @property
    def tomorrow(self) -> str:
        day = self.current.puzzle.day
        return self.game.describe_tomorrow(day) if day else ""

    @property
    def label(self) -> str:
        """The text of the card's button."""
        if self.glance:
            return gettext(_MARKED).format(mark=self.glance.figure)
        if self.current.moves:
            return self._begun.format(number=self.current.moves + 1)
        if self.current.state is State.BEGUN:
            return gettext("Continue")
        return gettext("Play today’s puzzle") if self.has_rival else gettext("Play")

    @property
    def words(self) -> str:
        """The card's labels as JSON, so that home.js can show moves that are not yet sent."""
        states = {
            State.OPEN: gettext("not played"),
            State.BEGUN: gettext("started"),
            State.PLAYED: gettext("played"),
            State.LOST: gettext("missed"),
            State.LATE: gettext("played late"),
        }
        labels = {
            "begun": self._begun,
            "hinted": gettext("Continue"),
            "marked": gettext(_MARKED),
            "finished": gettext("Result"),
        }
        return json.dumps(labels | {"states": states}, ensure_ascii=False)

    @property
    def _begun(self) -> str:
        label = gettext("Continue · {move} {number}")
        return label.format(move=gettext(self.game.move_noun), number="{number}")


@require_safe
@personal
def home(visit: Visit) -> HttpResponse:
    standings = [visit.standing(game) for game in GAMES.values()]
    has_missed = _missed_yesterday(standings)
    family = Family(visit, [each.game.daily(each.current_date) for each in standings])
    cards = [
        _personal_card(visit, standing, table.round, has_missed=has_missed)
        for standing, table in zip(standings, family.own, strict=True)
    ]
    rivals = {table.puzzle.game for table in family.other_days if table.is_open}
    cards = [replace(card, has_rival=card.game in rivals) for card in cards]
    next_steps = filter(None, (pages_of(game).next_step for game in GAMES.values()))
    context = {
        "cards": cards,
        "heading": _heading(cards),
        "next_change": min(card.next_change for card in cards),
        "family": family,
        "errands": list(filter(None, (step(visit) for step in next_steps))),
        "zone_affects": "date",
        "is_link_damaged": family.is_link_damaged,
        "asks_nickname": preferences.asks_nickname(visit.request, has_friends=family.has_friends),
    }
    response = visit.page("games/home.html", context)
    family.save(response)
    return response


def _heading(cards: list[Card]) -> str:
    """What is left of the day. Empty until a daily is finished."""
    left = [card.game.name for card in cards if not card.glance]
    if len(left) == len(cards):
        return ""
    title = ngettext("Just {games} to go", "Just {games} to go", len(left))
    return title.format(games=and_list(left)) if left else gettext("Done for today")


def _missed_yesterday(standings: list[Standing]) -> bool:
    """Whether somebody who had played before finished no game in time yesterday."""
    has_played = any(each.dates and each.dates[0] < each.today - DAY for each in standings)
    states = {each.on(each.today - DAY).state for each in standings}
    return has_played and states.isdisjoint({State.PLAYED, State.LOST})


def _personal_card(visit: Visit, standing: Standing, round_: Round, *, has_missed: bool) -> Card:
    card, yesterday = card_of(standing), standing.on(standing.today - DAY)
    if kind := pages_of(card.game).match:
        card = replace(card, unfinished_match=kind.unfinished(visit))
    if standing.today != visit.today:
        card = replace(card, changes_at=f"{standing.next_change.astimezone(visit.zone):%H:%M}")
    if has_missed and not yesterday.finished and not card.last_chance:
        card = replace(card, missed=yesterday.puzzle)
    return replace(card, glance=card.game.glance(round_.as_played)) if round_.finished else card


def card_of(standing: Standing) -> Card:
    return Card(
        standing.game,
        standing.on(standing.current_date),
        standing.current_date != standing.today,
        standing.week,
        standing.tally,
        standing.next_change,
        standing.last_chance,
    )
