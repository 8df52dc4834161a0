"""Renders a round: as a whole page, or as the reply to a move."""

from dataclasses import replace
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect

from games.play import friend_links, kits, protocol
from games.play.frame import frame_of
from games.play.registry import pages_of
from games.play.scene import Scene, Screen
from games.record.moves import RepeatError
from games.web.htmx import is_htmx
from games.web.visit import release

_REFUSAL = "refusal"
"""Tags a message for the line under the board. As a banner, it would shift the board."""


def screen_of(scene: Scene) -> Screen:
    return pages_of(scene.puzzle.game).screen(scene)


def render_page(scene: Scene) -> HttpResponse:
    frame, screen = frame_of(scene), screen_of(scene)
    for message in messages.get_messages(scene.visit.request):
        if message.extra_tags == _REFUSAL:
            frame = replace(frame, notice=str(message))
    response = scene.visit.page(
        "games/play.html", {"frame": frame, "screen": screen, "kit": kits.kit_of(scene, frame)}
    )
    screen.note_shown(response, scene.address)
    if rival := scene.rival:
        friend_links.remember(scene.visit.request, response, scene.puzzle, rival)
    return response


def render_reply(scene: Scene) -> HttpResponse:
    """Replies to a move: with the round's markup for a script, and with a redirect for a form.

    The site's script sends deliveries. Outside scripts may post a form with htmx's header.
    """
    request = scene.visit.request
    return (
        _fragment(scene) if is_htmx(request) or protocol.is_delivery(request) else _redirect(scene)
    )


def _fragment(scene: Scene) -> HttpResponse:
    request = scene.visit.request
    # Only the first release's pages post `release`. Their scripts are stale, so they must reload.
    if request.POST.get("release", release()) != release():
        return HttpResponseClientRedirect(scene.address)
    frame, screen = frame_of(scene), screen_of(scene)
    if isinstance(scene.refusal, RepeatError):
        frame = replace(frame, notice=f"{screen.message} {frame.notice}".strip())
    context = {
        "frame": frame,
        "screen": screen,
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
