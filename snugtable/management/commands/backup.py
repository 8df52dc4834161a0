import argparse
import sqlite3
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from snugtable.server import backups


class Command(BaseCommand):
    help = "Writes a consistent copy of the SQLite database, while the site runs."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: object) -> None:
        dump = 'pg_dump --format=custom --file=FILE.part "$DATABASE_URL" && mv FILE.part FILE'
        live = backups.live_database(otherwise=dump)
        if file.resolve() == live.resolve():
            raise CommandError(f"{file} is the live database. Name another file.")
        if not file.parent.is_dir():
            raise CommandError(f"Cannot back up to {file}: there is no folder {file.parent}.")
        try:
            backups.back_up(live, file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot back up to {file}: {error}") from error
        self.stdout.write(f"Backed up to {file}.")
