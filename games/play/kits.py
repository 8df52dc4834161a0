"""Helps to build a kit: the JSON with which a game's script draws a move before it is saved."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.play.frame import Frame, other_games
from games.play.registry import pages_of
from games.play.scene import Scene


def kit_of(scene: Scene, frame: Frame) -> SafeString | None:
    """The game's kit for this round, as JSON that is safe inside a script element, or None."""
    make = pages_of(scene.puzzle.game).kit
    if not make or not (kit := make(scene, frame)):
        return None
    text = json.dumps(kit, ensure_ascii=False, separators=(",", ":"))
    # `json_script` escapes every angle bracket of the markup, which adds 200 bytes when compressed.
    return mark_safe(text.replace("</", r"<\/").replace("<!", r"\u003c!"))


def slots(*names: str) -> dict[str, str]:
    """A template context in which each name renders as `{name}`, for the script to fill in."""
    return {name: f"{{{name}}}" for name in names}


def markup(template: str, context: Mapping[str, object]) -> str:
    """Renders a template for a kit, without its line breaks. It must have no `<pre>` of text."""
    return re.sub(r"\n\s*", " ", render_to_string(template, context).strip())


def result_markup(template: str, screen: Mapping[str, object], scene: Scene, frame: Frame) -> str:
    """Renders a result as the script first shows it, before the server's part has come."""
    finished = replace(
        frame, finished=True, notice="", afterwards=None, other_games=other_games(scene)
    )
    return markup(
        template, {"screen": screen, "frame": finished, "is_ahead": True, "csrf_token": "unset"}
    )
