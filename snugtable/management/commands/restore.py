import argparse
import sqlite3
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from snugtable.server import restoring, sqlite


class Command(BaseCommand):
    help = "Replaces the SQLite database with a backup. Erases, new codes and merges still hold."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: object) -> None:
        if not (live := sqlite.live_file()):
            raise CommandError("This site is on PostgreSQL. Use pg_restore.")
        if file.resolve() == live.resolve():
            raise CommandError(f"{file} is the live database. Name a backup.")
        try:
            kept = restoring.restore(file.resolve(), live)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file} over {live}: {error}") from error
        self.stdout.write(f"Restored {live} from {file}.")
        if kept:
            self.stdout.write(f"The database that it replaced is now {kept}.")
