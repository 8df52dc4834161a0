"""Supports a third game that was written for an earlier release."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from django.template import Context
from django.template.loader import render_to_string
from django.urls import include, path
from django.utils.module_loading import import_string

from games._compat import old_screens
from games.play.registry import GamePages
from games.play.scene import Scene

SCREENS = {"nine": old_screens.nine_context, "grid": old_screens.grid_context}


class OldGame:
    """The dotted paths by which a `Game` used to name its pages."""

    screen = "games.released.screen_in_dict"
    kit = insights = errand = urlconf = ""


class OldNine:
    screen = "games.nine.screen.screen"
    kit = "games.nine.kit.kit"
    insights = "games.nine.habits.section"
    errand = "games.nine.habits.errand"
    urlconf = "games.nine.urls"


class OldGrid:
    screen = "games.grid.screen.screen"
    kit = "games.grid.kit.kit"


def _call(dotted_path: str, *arguments: object) -> Any:  # noqa: ANN401 - whatever it returns
    """Imports a function only as it is called, since its module may need the URLs loaded."""
    return import_string(dotted_path)(*arguments)


def pages_of(game: Any) -> GamePages | None:  # noqa: ANN401 - `Game` no longer declares these
    """The pages that a game names by dotted paths, or in `SCREENS`. None if it does neither."""
    if game.screen == OldGame.screen and game.slug not in SCREENS:
        return None
    return GamePages(
        screen=partial(_call, game.screen),
        kit=partial(_call, game.kit) if game.kit else None,
        insights=partial(_call, game.insights) if game.insights else None,
        next_step=partial(_call, game.errand) if game.errand else None,
        urls=[path("", include(game.urlconf))] if game.urlconf else (),
    )


def screen_in_dict(scene: Scene) -> SimpleNamespace:
    """The screen of a game that was added to `SCREENS`, whose templates read bare names."""
    game, round_ = scene.puzzle.game, scene.round
    own = SCREENS[game.slug](scene)
    shared = {"game": game, "puzzle": scene.puzzle, "round": round_, "address": scene.address}
    name = f"games/{game.slug}/_{'result' if round_.finished else 'playing'}.html"

    def render(context: Context) -> str:
        outer: dict[Any, Any] = context.flatten()
        html = render_to_string(name, outer | shared | {"moves": len(round_.played)} | own)
        if text := own.get("share_text"):  # `_share.html` used to hold it.
            html += render_to_string("games/_share_text.html", {"text": text})
        return html

    screen = {"template": SimpleNamespace(render=render), "note_shown": lambda *_: None}
    return SimpleNamespace(**{"message": "", "duels": {}} | own | screen)
