"""Reads the settings that come from the environment. A bad one stops start-up with one line."""

import os
import re
import secrets
import tempfile
from collections.abc import Callable, Collection
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import platformdirs

from games.locks import locked
from guides.languages import code_of

T = TypeVar("T")

DATABASE_TIMEOUT = 5
"""Seconds to wait for a lock or a connection before a player is asked to try again."""

THREADS = 32
"""Threads in each worker. Browsers open connections that they never use, and each can hold one."""

WAL_BYTES = 4 * 2**20
"""The size past which SQLite's write-ahead log is checkpointed."""

_LONGEST_LINE = 120
_SHORTEST_KEY = 32
_PLATFORM_HEADERS = {
    "FLY_APP_NAME": "HTTP_FLY_CLIENT_IP",
    "RAILWAY_ENVIRONMENT_ID": "HTTP_X_REAL_IP",
    "RENDER": "HTTP_CF_CONNECTING_IP",
}
"""A variable that each hosting platform sets, and the header in which it names the visitor."""


def read(name: str, parse: Callable[[str], T], default: str = "") -> T:
    try:
        return parse(os.environ.get(name, "").strip() or default)
    except (ValueError, OSError) as error:
        raise SystemExit(f"{name}: {error}") from None


def flag(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError(f"use 1 or 0, not {text!r}")
    return text.lower() in ("1", "true", "yes", "on")


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ValueError(f"use a whole number above 0, not {text!r}")
    return int(text)


def networks(text: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(each, strict=False) for each in text.replace(",", " ").split()]


def platform_header() -> str:
    """The header to read on a platform whose X-Forwarded-For does not end with the visitor."""
    return next((header for name, header in _PLATFORM_HEADERS.items() if os.environ.get(name)), "")


def data_folder(text: str, command: str) -> Path:
    """The data folder. It is made if need be, but `backup` only reads it."""
    path = Path(text or platformdirs.user_data_dir("snugtable")).expanduser().resolve()
    is_named = text or os.environ.get("DATABASE_URL")
    has_site = (path / "db.sqlite3").exists() or (path / "backups").exists()
    if command in ("backup", "restore") and not is_named and not has_site:
        raise ValueError(f"there is no site in {path}, so set this to your site's data folder")
    if command != "backup":
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(path, os.W_OK):
            raise ValueError(f"cannot write to {path}")
    return path


def existing_folder(text: str) -> Path | None:
    if not text:
        return None
    path = Path(text).expanduser().absolute()  # Not resolved, so that a symlink can be repointed.
    if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
        raise ValueError(f"{path} is not a folder that can be read")
    return path


def short_line(text: str) -> str:
    if len(text) > _LONGEST_LINE or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", text):
        raise ValueError(f"use one line of UTF-8, of at most {_LONGEST_LINE} characters")
    # A shell and systemd remove a pair of quotes, and `docker run --env-file` does not.
    return re.sub(r"""^(?:"([^"]+)"|'([^']+)')$""", r"\1\2", text)


def languages(text: str, known: Collection[str]) -> list[str]:
    """Reads a list of language codes. By default it is English, and then all that are known."""
    codes = [code_of(each) or each for each in text.replace(",", " ").split()]
    for code in codes:
        if code not in ("en", *known):
            raise ValueError(f"{code!r} has no catalogue: use {', '.join(sorted({'en', *known}))}")
    return list(dict.fromkeys(codes or ["en", *sorted(known)]))


def site_url(text: str) -> SplitResult | None:
    if not text:
        return None
    url = urlsplit(text.lower().rstrip("/"))
    if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[a-f0-9:]+\])(:\d+)?", url.geturl()):
        raise ValueError(
            "use an address with its scheme and no path, such as https://puzzles.example.org"
        )
    if url.port == {"http": 80, "https": 443}[url.scheme]:  # Browsers leave it out of Origin.
        return url._replace(netloc=url.netloc.rpartition(":")[0])
    return url


def given_key(text: str, *, is_public: bool) -> str:
    if text and is_public and (len(text) < _SHORTEST_KEY or len(set(text)) < 8):
        raise ValueError(
            f"this could be guessed: use {_SHORTEST_KEY} or more random characters, "
            "or leave it unset to have a key made"
        )
    return text


def stored_key(path: Path) -> str:
    """Reads the secret key from a file, which is created on first use. Racing processes agree."""
    if not path.exists():
        with locked(path.with_suffix(".lock")):
            if not path.exists():
                _write_new_key(path)
    if not (key := path.read_text().strip()):
        raise ValueError(f"{path} is empty: delete it to have a new key made")
    return key


def _write_new_key(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:  # Mode 0600.
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def database(text: str) -> dict[str, Any]:
    # The URL may hold a password, so no message repeats it.
    if text.startswith("sqlite:////"):
        return _sqlite(dict(dj_database_url.parse(text)))
    if text.startswith(("postgres://", "postgresql://")):
        return _postgresql(dict(dj_database_url.parse(text)))
    raise ValueError("use sqlite:////absolute/path or postgresql://user:password@host/name")


def _sqlite(parsed: dict[str, Any]) -> dict[str, Any]:
    path = Path(parsed["NAME"])
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"{path} is not a file in a folder that exists")
    pragmas = [
        "journal_mode=WAL",
        "synchronous=FULL",  # So that an acknowledged move survives a power cut.
        "cache_size=-200",  # Small, because any other connection's write empties it.
        "secure_delete=ON",  # So that an erased record does not stay in the file's free space.
        "wal_autocheckpoint=0",  # server/sqlite.py runs the checkpoints, and says why.
        f"journal_size_limit={WAL_BYTES}",
    ]
    options = {
        # A transaction that begins by reading and then writes fails at once when another is
        # writing, whatever the timeout. One that takes the write lock first waits its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": DATABASE_TIMEOUT,
        "init_command": "; ".join(f"PRAGMA {each}" for each in pragmas),
    }
    return parsed | {"CONN_MAX_AGE": None, "OPTIONS": options}


def _postgresql(parsed: dict[str, Any]) -> dict[str, Any]:
    if not parsed["NAME"]:
        raise ValueError("name the database, as in postgresql://user:password@host/name")
    if not find_spec("psycopg_pool"):
        raise ValueError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'")
    options = {
        "connect_timeout": DATABASE_TIMEOUT,
        # A server that vanishes leaves connections open. By default TCP waits for many minutes.
        "tcp_user_timeout": DATABASE_TIMEOUT * 1000,
        "keepalives_idle": DATABASE_TIMEOUT,
        "keepalives_interval": 1,
        # By default the pool backs off further and further, and so recovers late from an outage.
        "pool": {
            "min_size": 1,
            "max_size": 8,
            "timeout": DATABASE_TIMEOUT,
            "reconnect_timeout": 1,
        },
    }
    # PgBouncer can switch sessions between transactions, so no state may live in a session.
    return parsed | {
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": options | parsed.get("OPTIONS", {}),
    }
