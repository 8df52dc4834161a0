"""Renders a round: as a whole page, or as the reply to a move."""

from dataclasses import replace
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

from games.play import friend_links, kits, protocol
from games.play.frame import Frame, frame_of
from games.play.registry import pages_of
from games.play.scene import Scene, Screen
from games.play.table import Table, table_of
from games.record.moves import RepeatError

_REFUSAL = "refusal"
"""Tags a message for the line under the board. As a banner, it would shift the board."""
_ROUNDS_TO_LEARN = 3


def screen_of(scene: Scene) -> Screen:
    return pages_of(scene.puzzle.game).screen(scene)


def render_page(scene: Scene) -> HttpResponse:
    frame, screen = frame_of(scene), screen_of(scene)
    for message in messages.get_messages(scene.visit.request):
        if message.extra_tags == _REFUSAL:
            frame = replace(frame, notice=str(message))
    context = {
        "frame": frame,
        "screen": screen,
        "table": _table(scene, frame, screen),
        "is_link_damaged": is_link_damaged(scene),
        "kit": kits.kit_of(scene, frame),
        "is_learning": not frame.finished and _is_learning(scene),
        "zone_affects": _zone_affects(frame),
    }
    response = scene.visit.page("games/play.html", context)
    screen.note_shown(response, scene.address)
    remember_link(scene, response)
    return response


def is_link_damaged(scene: Scene) -> bool:
    return friend_links.is_damaged(scene.visit.request, scene.puzzle, scene.round.deal)


def remember_link(scene: Scene, response: HttpResponse) -> None:
    """Adds the seats in a friend's link to the cookie, so that later pages have them too."""
    if friend_links.PARAMETER in scene.visit.request.GET:
        friend_links.save(scene.visit.request, response, {scene.puzzle: scene.seats})


def _table(scene: Scene, frame: Frame, screen: Screen) -> Table | None:
    return (
        table_of(scene, frame.friends, screen.duels) if frame.finished and frame.friends else None
    )


def _is_learning(scene: Scene) -> bool:
    """Whether the player has finished so few rounds of this game that the page should teach it."""
    if not (player := scene.visit.player):
        return True
    return player.count_finished(scene.puzzle.game.slug, up_to=_ROUNDS_TO_LEARN) < _ROUNDS_TO_LEARN


def _zone_affects(frame: Frame) -> str:
    if frame.when and not frame.when.is_today:
        return ""  # The zone decides whether, and until when, an earlier day can count.
    return "date" if frame.when and frame.puzzle.game.follows_player else "nothing"


def render_reply(scene: Scene) -> HttpResponse:
    """Replies to a move: with the round's markup for the script, and a redirect for a form."""
    return _fragment(scene) if protocol.is_delivery(scene.visit.request) else _redirect(scene)


def _fragment(scene: Scene) -> HttpResponse:
    request = scene.visit.request
    frame, screen = frame_of(scene), screen_of(scene)
    context = {
        "frame": frame,
        "screen": screen,
        "table": _table(scene, frame, screen),
        "now": scene.visit.now,
        "csrf_token": get_token(request),
    }
    return HttpResponse(
        render_to_string("games/_round.html", context),
        headers={protocol.HEADER: protocol.DeliveryStatus.JUDGED},
    )


def _redirect(scene: Scene) -> HttpResponse:
    """Redirects a form to the round, even after a refusal, so that Back never posts again."""
    query = scene.visit.request.GET.dict()  # Keeps the query of the form's action.
    # A repeat is only a double tap.
    if scene.refusal and not isinstance(scene.refusal, RepeatError):
        messages.error(scene.visit.request, str(scene.refusal), extra_tags=_REFUSAL)
    if scene.refused_move:
        query.update(scene.puzzle.game.draft_query(scene.refused_move[:64]))
    return HttpResponseRedirect(f"{scene.address}?{urlencode(query)}".removesuffix("?"), status=303)
