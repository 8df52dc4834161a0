"""Joins a stylesheet or a script with everything that it imports, into one minified file.

On a poor signal each further file costs a round trip. A full bundler would need Node.js wherever
the site is served, so this one handles the few forms of import and export that the site uses,
and raises ValueError at any other.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from rcssmin import cssmin
from rjsmin import jsmin

Source: TypeAlias = Callable[[str], str]
"""Returns the text of a static file, given its name."""

_CSS_IMPORT = re.compile(r'^@import "(.+?)";', re.MULTILINE)
_IMPORT = re.compile(
    r'^import (?:(\{(?:\s*\w+\s*(?:,\s*|(?=\})))+\}) from )?"(\..+?)";', re.MULTILINE
)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w++)(?!\$))", re.MULTILINE)
# Atomic groups stop backtracking. `(...)*+` would too, but it is broken before Python 3.11.5.
_LITERAL = re.compile(
    r"""(["'])(?:\\.|(?!\1)[^\\\n])*\1"""  # A string,
    r"|`(?>(?:\\.|\$\{(?:[^`{}]|`[^`]*`)*\}|[^`\\])*)`"  # a template,
    r"|(?:(?<=[(=,:!&|?>])|(?<=return))/(?>(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n])+)/",  # a regex.
    re.DOTALL,
)
_BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")


@dataclass
class _Module:
    """An imported module: a function that returns the names that other modules import."""

    variable: str
    text: str
    imported: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        names = ", ".join(sorted(self.imported))
        return f"const {self.variable} = (() => {{{self.text}\nreturn {{{names}}}}})();"


def styles(name: str, source: Source) -> str:
    text = _CSS_IMPORT.sub(lambda found: styles(_beside(name, found[1]), source), source(name))
    return str(cssmin(text))


def script(name: str, source: Source) -> str:
    """Bundles a script. Each module that it imports runs once, first, in a scope of its own."""
    modules: dict[str, _Module] = {}

    def body(name: str, importers: tuple[str, ...]) -> str:
        def link(found: re.Match[str]) -> str:
            path, wanted = _beside(name, found[2]), re.findall(r"\w+", found[1] or "")
            module = include(path, (*importers, name))
            if missing := {*wanted} - {*_EXPORT.findall(source(path))}:
                raise ValueError(f"{name} cannot be joined: {path} lacks {min(missing)}")
            module.imported.update(wanted)
            return f"const {{{', '.join(wanted)}}} = {module.variable};" if wanted else ""

        _refuse_other_forms(name, source(name), is_imported=bool(importers))
        return _EXPORT.sub("", _IMPORT.sub(link, source(name)))

    def include(name: str, importers: tuple[str, ...]) -> _Module:
        if name in importers:
            raise ValueError(f"{name} imports itself, through {importers[-1]}")
        if name not in modules:
            text = body(name, importers)
            modules[name] = _Module(f"${len(modules)}", text)
        return modules[name]

    main = body(name, ())
    if exports := ", ".join(_EXPORT.findall(source(name))):
        main += f"\nexport {{{exports}}};"
    return str(jsmin("".join(map(str, modules.values())) + main))


def _refuse_other_forms(module: str, text: str, *, is_imported: bool) -> None:
    """Checks a module's top level: its text without comments, literals or anything bracketed.

    `(...)` becomes `#` and other brackets `@`, to tell a dynamic import from a static one.
    """
    top, count = _LITERAL.sub("0", jsmin(_EXPORT.sub("EXPORTED ", _IMPORT.sub("", text)))), 1
    while count:
        top, count = _BRACKETS.subn(lambda found: "#" if found[0][0] == "(" else "@", top)
    faults = {
        r"(?<![\w.$])(import|export)\b(?![#.])": "it has an unusual form of import or export",
        r"EXPORTED const[^;\n]*,": "it exports several names in one statement",
    }
    if is_imported:
        faults[r"(^|;)((?!async)[^;])*(?<![\w.$])await\b"] = (
            "it is imported, and has a top-level await"
        )
    for pattern, fault in faults.items():
        if re.search(pattern, top):
            raise ValueError(f"{module} cannot be joined: {fault}")


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
