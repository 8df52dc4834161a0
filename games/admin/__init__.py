"""The admin: upcoming puzzles, a play-test of any of them, and read-only players and rounds."""

from django.conf import settings
from django.contrib import admin

from games.admin.records import PlayerAdmin, RoundAdmin
from games.models import Player, Round

admin.site.site_header = admin.site.site_title = f"{settings.SITE_NAME} admin"
admin.site.register(Player, PlayerAdmin)
admin.site.register(Round, RoundAdmin)
