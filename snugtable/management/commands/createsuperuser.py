from django.contrib.auth.management.commands import createsuperuser

from snugtable.server import start_up


class Command(createsuperuser.Command):
    def check_migrations(self) -> None:
        """Applies migrations, where Django would only warn, so that this works before `serve`."""
        start_up.check_password()
        start_up.migrate()
