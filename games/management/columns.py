"""Rows of text, lined up for a terminal."""

from collections.abc import Sequence

from tabulate import tabulate


def in_columns(rows: Sequence[dict[str, object]]) -> str:
    """A table with the rows' keys as its first line."""
    lines = [list(rows[0]), *(map(str, row.values()) for row in rows)]
    return tabulate(lines, tablefmt="plain", disable_numparse=True)
