"""Rows of text, lined up for a terminal."""

from collections.abc import Sequence


def in_columns(rows: Sequence[dict[str, object]]) -> str:
    lines = [list(rows[0]), *([str(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
