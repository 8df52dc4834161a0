"""The games: their engines, the player's record and the pages."""

from games import _compat

_compat.install()
