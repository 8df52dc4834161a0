"""Saves moves. A form's move, a script's delivery and a staff play-test all come through here."""

from dataclasses import replace

from games.engines.errors import RulesError
from games.models import Player, Round
from games.play import forms, protocol
from games.play.scene import Scene
from games.record import moves, session
from games.record.rate_limits import Stored, check, spend
from games.web.visit import Visit


def submit_moves(scene: Scene) -> Scene:
    """Applies a POST to the scene's round. Returns the round that stands, with any refusal.

    A play-test's round is changed only in memory. Any other is saved in the database.
    """
    visit, puzzle, round_ = scene.visit, scene.puzzle, scene.round
    try:
        delivery = _read(scene)
        own = delivery.round_on(round_, puzzle)
        if scene.preview:
            if moves.adds_to(own, round_):
                moves.extend(round_, own)
        elif own.is_begun:
            round_ = moves.settle(delivery, own, round_, _player_for(visit, round_), puzzle)
    except RulesError as refusal:
        if not scene.preview:  # The move may have lost a race with another request.
            round_ = moves.round_of(visit.player, puzzle, visit.now)
        return replace(scene, round=round_, refusal=refusal)
    return replace(scene, round=round_, refusal=moves.why_not_kept(own, round_))


def _read(scene: Scene) -> moves.Delivery:
    visit, game = scene.visit, scene.puzzle.game
    if protocol.is_delivery(visit.request):
        return forms.read_delivery(visit, game)
    return forms.read_extras(visit, scene.round) or forms.read_move(visit, game)


def _player_for(visit: Visit, round_: Round) -> Player:
    """The player to save this round for, made now for a newcomer. Raises `TooManyError`."""
    new_rounds = 1 if round_.pk is None else 0
    check(visit.request, Stored.ROUNDS, new_rounds)
    visit.player = visit.player or session.get_or_create_player(visit.request)
    spend(visit.request, Stored.ROUNDS, new_rounds)
    return visit.player
