from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from games.record import daily_totals, retention


class Command(BaseCommand):
    help = "Deletes expired sessions, old practice rounds and players who are long gone."

    def handle(self, **options: object) -> str:
        try:
            daily_totals.totals(
                daily_totals.LONGEST_SPAN, timezone.now()
            )  # Stores the totals now, so that no admin waits for them.
            deleted = retention.prune(timezone.now())
        except DatabaseError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        return "\n".join(f"Deleted {what}: {count}" for what, count in deleted.items())
