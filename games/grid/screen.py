"""Number Grid's screens. Until the round ends they show no solution."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from django.http import HttpResponse

from games.drawing import Use
from games.engines.errors import RulesError
from games.engines.grid import chains, share
from games.engines.grid.chains import Chain
from games.engines.grid.rules import ATTEMPTS, Attempt, Position
from games.grid import drawing, words
from games.grid.game import GRID
from games.views import preferences
from games.views.cells import read_cells, spell_cells
from games.views.scene import Scene, Screen

Slots: TypeAlias = list[tuple[str, Attempt | None]]


@dataclass(frozen=True, slots=True)
class SmallBoard:
    """A whole chain, with how it went if it was tried."""

    board: drawing.Picture
    sum: str
    attempt: Attempt | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(Screen):
    template = "games/grid/_playing.html"
    target: int
    slots: Slots
    tries: list[SmallBoard]
    board: drawing.Picture
    chain: str
    is_whole: bool
    invites_submit: bool
    sum: str
    total: int
    gap: str
    hidden: bool

    def note_shown(self, response: HttpResponse, address: str) -> None:
        if self.chain and not self.hidden:
            preferences.note_total_seen(response, address)


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Screen):
    template = "games/grid/_result.html"
    target: int
    slots: Slots
    tries: list[SmallBoard]
    board: drawing.Picture
    sum: str
    outcome: str
    total_seen: bool
    solutions: list[SmallBoard]
    share_text: str


def screen(scene: Scene) -> Playing | Result:
    position = GRID.replay(scene.round.deal, scene.round.played)
    return _result(scene, position) if position.finished else _playing(scene, position)


def _playing(scene: Scene, position: Position) -> Playing:
    deal, (chain, complaint) = position.deal, _traced(scene)
    hidden, total = preferences.hides_total(scene.visit.request), deal.total(chain)
    is_whole = len(chain) == chains.LENGTH
    is_a_miss = is_whole and not hidden and total != deal.target
    if position.attempts and not chain:
        message = words.after_a_miss(position)
    else:
        message = words.WOULD_MISS if is_a_miss else words.PROMPTS[len(chain)]
    return Playing(
        message=message,
        complaint=complaint,
        target=deal.target,
        slots=slots_of(position),
        tries=_tries(position),
        board=drawing.picture(deal.digits, chain, Use.PLAYING),
        chain=spell_cells(chain),
        is_whole=is_whole,
        invites_submit=not is_a_miss,
        sum=drawing.sum_of(deal.digits, chain),
        total=total,
        gap=words.gap(total - deal.target, is_whole=is_whole),
        hidden=hidden,
    )


def _traced(scene: Scene) -> tuple[Chain, str]:
    """The half-traced chain, and what was wrong with the last tap if anything was.

    Without JavaScript each tap comes here in the address. A refused chain stays on the board.
    """
    request = scene.visit.request
    chain: Chain = ()
    if request.method == "POST":
        with suppress(RulesError):
            chain = chains.trace(read_cells(scene.refused_move))
    elif "clear" not in request.GET:
        try:
            chain = chains.trace(read_cells(request.GET.get("chain", "")))
            for tile in read_cells(request.GET.get("tap", "")):
                chain = chains.tap(chain, tile)
        except RulesError as error:
            return chain, str(error)
    return chain, ""


def _result(scene: Scene, position: Position) -> Result:
    deal, solutions, total_seen = position.deal, position.deal.solutions, scene.round.total_seen
    answer = position.attempts[-1].chain if position.won else solutions[0]
    return Result(
        message=words.ending(position),
        target=deal.target,
        slots=slots_of(position),
        tries=_tries(position),
        board=drawing.picture(deal.digits, answer, Use.FINISHED),
        sum=drawing.sum_of(deal.digits, answer),
        outcome="hit" if position.won else "missed",
        total_seen=total_seen,
        solutions=_small_boards(position, solutions),
        share_text=share.share_text(
            position, total_seen=total_seen, label=scene.puzzle.label, link=scene.link
        ),
    )


def slots_of(position: Position) -> Slots:
    unspent = (None,) * (ATTEMPTS - len(position.attempts))
    return list(zip(("1st", "2nd", "3rd"), position.attempts + unspent, strict=True))


def _tries(position: Position) -> list[SmallBoard]:
    return _small_boards(position, [attempt.chain for attempt in position.attempts])


def _small_boards(position: Position, each: list[Chain]) -> list[SmallBoard]:
    deal = position.deal
    tried = {chains.shape_of(attempt.chain): attempt for attempt in position.attempts}
    return [
        SmallBoard(
            board=drawing.picture(deal.digits, chain),
            sum=f"{drawing.sum_of(deal.digits, chain)} = {deal.total(chain)}",
            attempt=tried.get(chains.shape_of(chain)),
        )
        for chain in each
    ]
