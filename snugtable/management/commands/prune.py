import sqlite3

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from games.record import daily_totals, retention
from snugtable.server import sqlite


class Command(BaseCommand):
    help = "Deletes expired sessions, old practice rounds and players who are long gone."

    def handle(self, **options: object) -> str:
        now = timezone.now()
        try:
            # Stores the totals now, so that no admin waits for them.
            daily_totals.totals(daily_totals.LONGEST_SPAN, now)
            deleted = retention.prune(now)
            if live := sqlite.live_file():
                sqlite.empty_log(live)
        except (DatabaseError, sqlite3.Error) as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"The database cannot be used ({name}): {error}") from error
        return "\n".join(f"Deleted {what}: {count}" for what, count in deleted.items())
