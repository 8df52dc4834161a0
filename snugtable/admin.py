"""The admin's home page, and its pages for staff accounts, without Django's unlabelled widgets."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.admin.guarded import GuardedAdmin
from games.admin.home import overview
from guides import reload
from snugtable.owner import static, templates
from snugtable.translation import catalogues


@admin.site.admin_view
def home(request: HttpRequest) -> HttpResponse:
    faults = [
        *reload.current().faults,
        *templates.faults(),
        *static.faults.items(),
        *catalogues.faults,
    ]
    context = {"title": "Who is playing", "overview": overview(request, timezone.now())}
    return admin.site.index(request, context | {"faults": [[*map(_printable, f)] for f in faults]})


def _printable(text: object) -> str:
    """Escapes any bytes of a file's name that are not UTF-8, so that a page can show it."""
    return str(text).encode(errors="backslashreplace").decode()


admin.site.unregister([User, Group])


@admin.register(Group)
class GroupAdmin(GuardedAdmin[Group], auth_admin.GroupAdmin):
    filter_horizontal = ()


@admin.register(User)
class UserAdmin(GuardedAdmin[User], auth_admin.UserAdmin[User]):
    filter_horizontal = ()
    list_filter = ("is_staff", "is_superuser", "is_active")
    readonly_fields = ("last_login", "date_joined")
