"""Notices that SQLite's file has been deleted or replaced under the running site.

An open connection would go on writing to the old one, and every move that it took would be lost.
"""

import threading
from pathlib import Path

from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.views.problems import unavailable
from snugtable.middleware import Handler, needs_no_database


def follow_the_file(get_response: Handler) -> Handler:
    file, opened = Path(connection.settings_dict["NAME"]), threading.local()
    if connection.vendor != "sqlite" or not file.is_absolute():  # The tests' is in memory.
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if needs_no_database(request):
            return get_response(request)
        try:
            inode = file.stat().st_ino
        except OSError as error:
            return unavailable(request, f"the database's file cannot be found: {error}")
        if getattr(opened, "inode", inode) != inode:
            connection.close()  # Each thread has its own.
        opened.inode = inode
        return get_response(request)

    return middleware
