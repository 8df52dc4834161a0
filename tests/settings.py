"""The real settings, on a data folder that is nobody's real one."""

import os
from pathlib import Path

for _name in [each for each in os.environ if each.startswith(("SNUGTABLE_", "DATABASE_URL"))]:
    del os.environ[_name]
os.environ["SNUGTABLE_DATA_DIR"] = str(Path(__file__).resolve().parents[1] / ".cache" / "site")

from snugtable.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # Quick, for tests alone.
WHITENOISE_AUTOREFRESH = True  # Or every test client would first list all the static files.

# A query that asks for no order gets its rows backwards, so that nothing relies on the usual one.
_options = DATABASES["default"]["OPTIONS"]  # noqa: F405
_options["init_command"] += "; PRAGMA reverse_unordered_selects=ON"
