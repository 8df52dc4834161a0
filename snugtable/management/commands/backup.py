import argparse
import sqlite3
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from snugtable.server import backups, sqlite


class Command(BaseCommand):
    help = "Writes a consistent copy of the SQLite database, while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: object) -> str:
        if not (live := sqlite.live_file()):
            raise CommandError("This site is on PostgreSQL. Use pg_dump.")
        try:
            backups.write(live, file.resolve())
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot back up {live} to {file}: {error}") from error
        return f"Backed up {live} to {file}."
