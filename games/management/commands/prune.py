from django.core.management import BaseCommand
from django.utils import timezone

from games.record import retention


class Command(BaseCommand):
    help = "Deletes expired sessions, old practice rounds and players who are long gone."

    def handle(self, **options: object) -> str:
        deleted = retention.prune(timezone.now())
        return "\n".join(f"Deleted {what}: {count}" for what, count in deleted.items())
