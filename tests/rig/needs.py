"""Skips a test whose tools are not installed."""

import os

import pytest


def need(present, what):
    """A developer's machine may lack a server that CI installs. There, lacking it is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
