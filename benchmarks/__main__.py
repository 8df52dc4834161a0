"""Prints each measure beside its target, as the rows of a Markdown table."""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

from tests.rig.site import clean_environment

NAMES = (
    "memory",
    "serving",
    "coach",
    "matches",
    "calendar",
    "history",
    "growth",
    "upkeep",
    "contention",
    "pages",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(NAMES)}; default: all")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no such benchmark: {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as scratch:
        environment = clean_environment()
        os.environ.clear()
        os.environ.update(environment, SNUGTABLE_DATA_DIR=f"{scratch}/data")
        os.environ["DJANGO_SETTINGS_MODULE"] = "snugtable.settings"
        django.setup()
        import_module("snugtable.server.start_up").prepare_files()

        print("| Measure | Found | Target | |\n|---|---|---|---|")
        missed = False
        for name in names:
            for figure in import_module(f"benchmarks.{name}").measure(Path(scratch, name)):
                print(figure, flush=True)
                missed |= not figure.met
    return int(missed)


sys.exit(main())
