import argparse
import json

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.days import parse_typed_day
from games.engines.errors import MalformedError
from games.listings import csv_of, in_columns, listings


class Command(BaseCommand):
    help = "Prints every game's puzzles. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--from", dest="first", metavar="DATE", help="default: today in UTC")
        parser.add_argument("--days", type=int, default=7, metavar="N")
        parser.add_argument("--format", choices=["table", "csv", "json"], default="table")

    def handle(self, *, first: str | None, days: int, **options: object) -> str:
        if days < 1:
            raise CommandError(f"--days must be 1 or more, not {days}.")
        try:
            entries = listings(parse_typed_day(first or str(timezone.now().date())), days)
        except MalformedError as error:
            raise CommandError(f"--from: {error}") from error

        if options["format"] == "json":
            return "[\n" + ",\n".join(json.dumps(each.as_json()) for each in entries) + "\n]"
        if options["format"] == "csv":
            return csv_of([each.as_row() for each in entries])
        return in_columns([each.as_short_row() for each in entries])
