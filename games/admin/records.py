"""Read-only admin pages for players and rounds."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.admin.guarded import GuardedAdmin, M
from games.models import Player, Round


class ReadOnlyAdmin(GuardedAdmin[M]):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


class PlayerAdmin(ReadOnlyAdmin[Player]):
    list_display = ("__str__", "joined_on", "seen_on", "their_rounds")
    fields = ("joined_on", "seen_on", "their_rounds")

    def their_rounds(self, player: Player) -> str:
        address = reverse("admin:games_round_changelist", query={"player": player.pk})
        return format_html('<a href="{}">Rounds</a>', address)


class RoundAdmin(ReadOnlyAdmin[Round]):
    list_display = ("__str__", "player", "ended_at", "score", "counted", "imported")
    list_filter = ("game", "counted", "imported")
    other_lookups = ("player", "day")
    list_select_related = ("player",)
    exclude = ("checksum",)
