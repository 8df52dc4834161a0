"""Reads the boards that guides give as examples."""


def parse_board(text: object, allowed: str, count: int) -> tuple[int, ...]:
    """Reads a board's digits, ignoring spaces. `.` reads as 0. Raises ValueError."""
    cells = "".join(str(text).split())
    if len(cells) != count or not set(cells) <= set(allowed):
        raise ValueError(f"{text!r} is not a board: it needs {count} of {allowed!r}")
    return tuple(0 if cell == "." else int(cell) for cell in cells)
