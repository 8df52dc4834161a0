"""Lists what is wrong in the owner's folder, for the admin's home page and the `check` command."""

from guides import reload
from snugtable.owner import static, templates
from snugtable.translation import catalogues, extraction


def listed() -> list[tuple[str, str]]:
    """Each fault, after the name of its file."""
    faults = [
        *reload.current().faults,
        *templates.faults(),
        *static.faults.items(),
        *catalogues.faults,
        *extraction.unmatched(),
    ]
    return [(_printable(file), _printable(fault)) for file, fault in faults]


def _printable(text: object) -> str:
    """Escapes any bytes of a file's name that are not UTF-8."""
    return str(text).encode(errors="backslashreplace").decode()
