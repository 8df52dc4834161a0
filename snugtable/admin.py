"""The admin's home page, and its pages for staff accounts, without Django's unlabelled widgets."""

from pathlib import Path

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.admin.home import overview
from games.admin.records import GuardedAdmin
from snugtable import owner
from snugtable.server import backups, sqlite, upkeep


@admin.site.admin_view
def home(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "title": "Your site today",
        "overview": overview(request, timezone.now()),
        "faults": owner.faults(),
    }
    if sqlite.live_file():
        newest = _newest_backup()
        context["backup"] = {
            "made_at": newest and backups.made_at(newest),
            "failure": upkeep.failure(),
            "days_kept": backups.DAYS_KEPT,
        }
    return admin.site.index(request, context)


@require_safe
@admin.site.admin_view
def download_backup(request: HttpRequest) -> FileResponse:
    if not request.user.is_superuser:  # A backup holds every recovery code.
        raise PermissionDenied
    if not (newest := _newest_backup()):
        raise Http404
    return FileResponse(newest.open("rb"), as_attachment=True)


def _newest_backup() -> Path | None:
    live = sqlite.live_file()
    return next(iter(backups.listed(live)), None) if live else None


admin.site.unregister([User, Group])


@admin.register(Group)
class GroupAdmin(GuardedAdmin[Group], auth_admin.GroupAdmin):
    filter_horizontal = ()


@admin.register(User)
class UserAdmin(GuardedAdmin[User], auth_admin.UserAdmin[User]):
    filter_horizontal = ()
    list_filter = ("is_staff", "is_superuser", "is_active")
    readonly_fields = ("last_login", "date_joined")
