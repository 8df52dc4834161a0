"""Number Grid's screens: playing, the result and the hunt. None shows a solution too soon."""

from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from django.http import HttpResponse

from games import days
from games.drawing import Use
from games.engines.errors import RulesError
from games.engines.grid import extras, rules
from games.engines.grid.extras import MOST_HINTS, Extras
from games.engines.grid.rules import ATTEMPTS, Attempt, Chain, Position, shape_of
from games.grid import drawing, statistics
from games.grid.game import GRID
from games.grid.pages import words
from games.i18n import capitalized, gettext
from games.play.scene import Scene, Screen
from games.play.table import Friend
from games.values import Played, format_cells, read_cells
from games.web import preferences

Slots: TypeAlias = list[tuple[str, Attempt | None]]


@dataclass(frozen=True, slots=True)
class SmallBoard:
    """A small picture of one chain, with its result if it was an attempt."""

    board: drawing.Picture
    title: str
    sum: str
    attempt: Attempt | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tracing(Screen):
    target: int
    board: drawing.Picture
    chain: str
    is_whole: bool
    invites_submit: bool
    sum: str
    total: int
    gap: str
    hidden: bool
    hints: int
    next_hint: int
    """The number of the next hint, or 0 if all have been taken."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(Tracing):
    template = "games/grid/_playing.html"
    slots: Slots
    tries: list[SmallBoard]

    def note_shown(self, response: HttpResponse, address: str) -> None:
        if self.chain and not self.hidden:
            response.set_cookie(
                preferences.SAW_TOTAL, "1", 2 * days.DAY, path=address, samesite="Lax"
            )


@dataclass(frozen=True, slots=True, kw_only=True)
class Hunting(Tracing):
    template = "games/grid/_hunt.html"
    is_hunt = True
    found: int
    out_of: int
    solutions: list[SmallBoard]
    """The solutions that have been found."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Screen):
    template = "games/grid/_result.html"
    target: int
    slots: Slots
    """Empty after a first-time win with the total in view, where attempts would say nothing."""
    tries: list[SmallBoard]
    board: drawing.Picture
    sum: str
    outcome: str
    seconds: int | None
    time: str
    aside: str
    hunt: str
    """The label of the button that starts the hunt. Empty if there is no hunt."""
    found: int
    solutions_title: str
    solutions: list[SmallBoard]
    share_text: str
    figure_beside: str
    """The time against the player's usual."""
    swap: dict[str, object] | None
    """The tile that a miss was short of. A result has this or `figure_beside`, and never both."""


def screen(scene: Scene) -> Playing | Hunting | Result:
    position = GRID.replay(scene.round.deal, scene.round.played)
    held = Extras.read(scene.round.extras)
    if not position.finished:
        return _playing(scene, position, held)
    if "hunt" in scene.visit.request.GET and extras.can_hunt(position, held):
        return _hunting(scene, position, held)
    return _result(scene, position, held)


def _playing(scene: Scene, position: Position, held: Extras) -> Playing:
    if position.attempts:
        idle = words.after_a_miss(position)
    else:
        idle = gettext(words.HINTS[held.hints] or words.PROMPTS[0])
    tracing = _tracing(scene, position, held, held.hints, idle)
    return Playing(**_fields(tracing), slots=slots_of(position), tries=_tries(position))


def _hunting(scene: Scene, position: Position, held: Extras) -> Hunting:
    """The hunt's screen. Its hints are free, so only the URL remembers them."""
    counts = {str(count): count for count in range(MOST_HINTS + 1)}
    hints = counts.get(scene.visit.request.GET.get("hints", ""), 0)
    left = extras.unfound(position, held)
    idle = gettext(words.HINTS[hints]) or words.still_to_find(len(left))
    found = [chain for chain in position.deal.solutions if chain not in left]
    return Hunting(
        **_fields(_tracing(scene, position, held, hints, idle)),
        found=len(found),
        out_of=len(position.deal.solutions),
        solutions=_solutions(position, held, found),
    )


def _tracing(scene: Scene, position: Position, held: Extras, hints: int, idle: str) -> Tracing:
    """What playing and hunting have in common. `idle` is the message while no chain is begun."""
    deal, (chain, complaint) = position.deal, _traced(scene)
    hidden, total = preferences.is_on(scene.visit.request, "hide_total"), deal.total(chain)
    is_whole = len(chain) == rules.LENGTH
    is_a_miss = not hidden and (total != deal.target if is_whole else total >= deal.target)
    prompt = gettext(words.WOULD_MISS if is_a_miss else words.PROMPTS[len(chain)])
    hinted = extras.hinted(position, held, hints) if hints else ()
    return Tracing(
        message=prompt if chain else idle,
        complaint=complaint,
        target=deal.target,
        board=drawing.picture(deal.digits, chain, Use.PLAYING, hinted=hinted),
        chain=format_cells(chain),
        is_whole=is_whole,
        invites_submit=not is_a_miss,
        sum=drawing.sum_of(deal.digits, chain),
        total=total,
        gap=words.gap(total - deal.target, is_whole=is_whole),
        hidden=hidden,
        hints=hints,
        next_hint=hints + 1 if hints < MOST_HINTS else 0,
    )


def _fields(tracing: Tracing) -> dict[str, Any]:
    return {field.name: getattr(tracing, field.name) for field in fields(tracing)}


def _traced(scene: Scene) -> tuple[Chain, str]:
    """The half-traced chain, and what was wrong with the last tap if anything was.

    Without JavaScript each tap comes here in the address. A refused chain stays on the board.
    """
    request = scene.visit.request
    chain: Chain = ()
    if request.method == "POST":
        with suppress(RulesError):
            chain = rules.trace(read_cells(scene.refused_move))
    elif "clear" not in request.GET:
        try:
            chain = rules.trace(read_cells(request.GET.get("chain", "")))
            for tile in read_cells(request.GET.get("tap", "")):
                chain = rules.tap(chain, tile)
        except RulesError as error:
            return chain, str(error)
    return chain, ""


def _result(scene: Scene, position: Position, held: Extras) -> Result:
    deal, left = position.deal, extras.unfound(position, held)
    answer = position.attempts[-1].chain if position.won else deal.solutions[0]
    can_hunt, count = extras.can_hunt(position, held), len(deal.solutions)
    has_missed = len(position.attempts) > 1
    duels = {
        each: duel(scene.round.as_played, each, to_find=left if can_hunt else [])
        for each in scene.friends
    }
    usual = _against_usual(scene, position)
    known = [each for each in deal.solutions if not can_hunt or each not in left]
    return Result(
        message=words.ending(position, cleared=not left, found=count - len(left)),
        target=deal.target,
        slots=slots_of(position) if has_missed or not scene.round.total_seen else [],
        tries=_tries(position) if has_missed else [],
        board=drawing.picture(deal.digits, answer, Use.FINISHED),
        sum=drawing.sum_of(deal.digits, answer),
        outcome=gettext(words.OUTCOMES[position.won]),
        seconds=held.seconds,
        time="" if held.seconds is None else extras.format_time(held.seconds),
        aside=words.hints_note(held.hints, total_seen=scene.round.total_seen),
        hunt=words.hunt_button(len(left)) if can_hunt else "",
        found=count - len(left),
        solutions_title=words.solutions_title(count),
        solutions=[] if can_hunt or count == 1 else _solutions(position, held, deal.solutions),
        share_text=scene.share_text,
        duels=duels,
        figure_beside=usual,
        swap=None if usual else _swap(position, known),
    )


def _against_usual(scene: Scene, position: Position) -> str:
    own, player = scene.round, scene.visit.player
    if own.seconds is None or not player:
        return ""
    wins = player.rounds.filter(
        game=GRID.slug,
        ended_at__lte=own.ended_at,
        counted=True,
        seconds__isnull=False,
        deal__endswith=position.deal.level,
    )
    latest = wins.exclude(pk=own.pk).order_by("-ended_at")[: statistics.USUAL_OVER]
    times = [each or 0 for each in latest.values_list("seconds", flat=True)]
    if len(times) < statistics.USUAL_FROM:
        return ""
    return words.against_usual(own.seconds, statistics.usual_time(times))


def _swap(position: Position, solutions: list[Chain]) -> dict[str, object] | None:
    if not (found := rules.near_miss(position, solutions)):
        return None
    digits, (_, wrong, lacking) = position.deal.digits, found
    return {
        "board": drawing.swap_picture(digits, *found),
        "wrong": digits[wrong],
        "lacking": digits[lacking],
        "places": [rules.tile_name(wrong), rules.tile_name(lacking)],
    }


def slots_of(position: Position) -> Slots:
    unspent = (None,) * (ATTEMPTS - len(position.attempts))
    ordinals = gettext("1st"), gettext("2nd"), gettext("3rd")
    return list(zip(ordinals, position.attempts + unspent, strict=True))


def _tries(position: Position) -> list[SmallBoard]:
    return [small(position, each.chain, capitalized(str(each)), each) for each in position.attempts]


def _solutions(position: Position, held: Extras, shown: list[Chain]) -> list[SmallBoard]:
    left = extras.unfound(position, held)
    return [
        small(position, chain, "" if chain in left else gettext(words.FOUND)) for chain in shown
    ]


def small(position: Position, chain: Chain, title: str, tried: Attempt | None = None) -> SmallBoard:
    deal = position.deal
    written = f"{drawing.sum_of(deal.digits, chain)} = {deal.total(chain)}"
    return SmallBoard(drawing.picture(deal.digits, chain), title, written, tried)


def duel(own: Played, friend: Friend, *, to_find: list[Chain]) -> dict[str, object]:
    """The player's round beside a friend's. A chain that would spoil the hunt is folded away."""
    sides, rounds, spoiler = [], [], None
    for label, played in ((gettext("You"), own), (friend.label, friend.seat.played)):
        position = GRID.replay(played.deal, played.moves)
        board = drawing.picture(position.deal.digits, chain := position.attempts[-1].chain)
        if shape_of(chain) in map(shape_of, to_find):
            board, spoiler = drawing.picture(position.deal.digits, ()), board
        note = words.hints_note(0, total_seen=played.total_seen)
        sides.append((label, GRID.placing(played).figure, note, board))
        rounds.append((position, Extras.read(played.extras)))
    title = words.duel_title(rounds[0], rounds[1], friend.label)
    return {"template": "games/grid/_duel.html", "title": title, "sides": sides, "spoiler": spoiler}
