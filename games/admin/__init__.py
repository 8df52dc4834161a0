"""The admin: upcoming puzzles, a play-test of any of them, and read-only players and rounds."""

from django.contrib import admin

from games.admin.records import PlayerAdmin, RoundAdmin
from games.models import Player, Round

admin.site.register(Player, PlayerAdmin)
admin.site.register(Round, RoundAdmin)
