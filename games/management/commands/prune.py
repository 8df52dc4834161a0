from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from games.record import daily_totals, retention


class Command(BaseCommand):
    help = "Deletes expired sessions, old practice rounds and players who are long gone."

    def handle(self, **options: object) -> str:
        try:
            # Stores the totals now, so that no admin waits for them.
            daily_totals.totals(daily_totals.LONGEST_SPAN, timezone.now())
            deleted = retention.prune(timezone.now())
        except DatabaseError as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"The database cannot be used ({name}): {error}") from error
        return "\n".join(f"Deleted {what}: {count}" for what, count in deleted.items())
