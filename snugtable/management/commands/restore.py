import argparse
import sqlite3
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from snugtable.server import backups, start_up


class Command(BaseCommand):
    help = "Replaces the SQLite database with a backup, and brings it up to this release."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: object) -> None:
        live = backups.live_database(otherwise='pg_restore --clean --dbname="$DATABASE_URL" FILE')
        if file.resolve() == live.resolve():
            raise CommandError(f"{file} is the live database. Name a backup.")
        try:
            damaged = backups.restore(file, live)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {file} over {live}: {error}") from error
        start_up.migrate()
        self.stdout.write(f"Restored from {file}.")
        if damaged:
            self.stdout.write(f"The damaged database is now {damaged}.")
