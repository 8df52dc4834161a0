"""Read-only admin pages for players and rounds."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from games.models import Player, Round

M = TypeVar("M", bound=Model)


@contextmanager
def _ids_in_range() -> Iterator[None]:
    try:
        yield
    except OverflowError as error:
        raise BadRequest("An id is larger than SQLite can hold.") from error


class GuardedAdmin(admin.ModelAdmin[M]):
    """Accepts only the lookups and ids that its own pages use.

    Django's own passes any field name or id to the ORM. A wrong one is then a server error, and
    `?code__startswith=` would reveal a recovery code one letter at a time.
    """

    actions = None
    search_fields = ()  # With no search fields, Django also disables the autocomplete view.
    other_lookups: tuple[str, ...] = ()
    """The fields that a URL may filter by, in addition to `list_filter`."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.removesuffix("__exact") in (*self.list_filter, *self.other_lookups)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return to_field == "id"

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> M | None:
        return super().get_object(request, object_id)  # Django would fail on a blank `from_field`.

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        with _ids_in_range():
            return super().changelist_view(request, extra_context)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        with _ids_in_range():
            return super().changeform_view(request, object_id, form_url, extra_context)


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
