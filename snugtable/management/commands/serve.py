import argparse
import os
import re
import sqlite3

from django.conf import settings
from django.core.management import BaseCommand
from django.db import DatabaseError

from snugtable import environment
from snugtable.server import machine, start_up


def address(text: str) -> str:
    match = re.fullmatch(r"(\[[0-9a-fA-F:]+\]|[\w.-]*):(\d{1,5})", text)
    if not match or int(match[2]) > 65535:
        raise argparse.ArgumentTypeError(f"use HOST:PORT, such as 0.0.0.0:8000, not {text!r}")
    return text


def _error_line(error: Exception) -> str:
    """A one-line message for a start-up error, beginning with the setting that is to blame."""
    cause = " ".join(str(error).partition("\nDETAIL")[0].split())
    is_the_folder = re.search("disk|readonly|unable to open", cause) and not os.environ.get(
        "DATABASE_URL"
    )
    if isinstance(error, OSError) or is_the_folder:
        return f"SNUGTABLE_DATA_DIR: cannot write to {settings.DATA_DIR}: {cause}"
    advice = (
        ". `restore FILE` puts a backup back."
        if re.search("malformed|not a database", cause)
        else ""
    )
    return f"DATABASE_URL: the database cannot be used: {cause}{advice}"


class Command(BaseCommand):
    help = "Prepares the database, static files and coach's table, then serves with gunicorn."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--bind", type=address, default="127.0.0.1:8000", metavar="HOST:PORT")
        workers = environment.read("WEB_CONCURRENCY", environment.positive, str(machine.workers()))
        parser.add_argument("--workers", type=environment.positive, default=workers, metavar="N")

    def handle(self, *, bind: str, workers: int, **options: object) -> None:
        try:
            start_up.prepare()
        except (DatabaseError, sqlite3.Error, OSError) as error:
            raise SystemExit(_error_line(error)) from None
        # gunicorn also reads this as it is imported, and crashes on a bad or empty value.
        os.environ.pop("WEB_CONCURRENCY", None)
        from snugtable.server.gunicorn_app import Server

        Server(bind, workers).run()
