import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.management.commands import check
from django.test import override_settings

from snugtable import owner
from snugtable.server import static_files


class Command(check.Command):
    """Checks the owner's folder too. That takes seconds, so no other command does."""

    def handle(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
        if settings.SITE_DIR:
            checks.register(_check_owners_folder, "owner")
        super().handle(*arguments, **options)


def _check_owners_folder(**options: object) -> list[checks.CheckMessage]:
    logging.disable()  # Or each fault would be told twice.
    # The static files are built in a scratch folder, since a running site is serving its own.
    with TemporaryDirectory() as scratch, override_settings(STATIC_ROOT=Path(scratch, "static")):
        static_files.collect()
        found = owner.faults()
    logging.disable(logging.NOTSET)
    return [checks.Warning(fault, obj=file, id="owner.W001") for file, fault in found]
