"""Django's pages for staff accounts: guarded, and without the widgets that have no spoken name."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User

from games.admin.guarded import GuardedAdmin

admin.site.unregister([User, Group])


@admin.register(Group)
class GroupAdmin(GuardedAdmin[Group], auth_admin.GroupAdmin):
    filter_horizontal = ()


@admin.register(User)
class UserAdmin(GuardedAdmin[User], auth_admin.UserAdmin[User]):
    filter_horizontal = ()
    list_filter = ("is_staff", "is_superuser", "is_active")
    readonly_fields = ("last_login", "date_joined")
