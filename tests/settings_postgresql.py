"""The test settings, on the PostgreSQL server that TEST_POSTGRESQL names."""

import os

from tests.settings import *  # noqa: F403

# isort: split
from snugtable.environment import database

DATABASES = {"default": database(os.environ["TEST_POSTGRESQL"])}
