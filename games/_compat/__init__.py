"""Keeps the Python names of earlier releases working. The site's own code needs none of this.

`table.py` maps each old name to its replacement. The other modules here are adapters, for names
that have no exact replacement. An adapter is imported only when somebody uses one of its names.

An old name gives no warning: none will ever be removed, and `-W error` would break its caller.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from games._compat.table import MODULES, NAMES


def _names_by_module() -> dict[str, dict[str, str]]:
    grouped: dict[str, dict[str, str]] = {}
    for old, new in NAMES.items():
        module, name = old.split(":")
        grouped.setdefault(MODULES.get(module, module), {})[name] = new
    return grouped


_OLD_NAMES = _names_by_module()


def install() -> None:
    """Lets `import` find the old names. Each of the site's top-level packages calls this."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


def pages_from_attributes(game: object) -> Any:  # noqa: ANN401 - importing the type would load Django
    """The `GamePages` of a game that registers none, as earlier releases described it, or None."""
    return resolve_name("games._compat.old_games:pages_of")(game)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _OldModuleLoader())
        if name not in _OLD_NAMES:
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin):
            return ModuleSpec(name, _OldModuleLoader(), is_package=True)
        spec.loader = _LiveModuleLoader(name, spec.origin)
        return spec


class _OldModuleLoader(Loader):
    """Loads a module that has no file any more."""

    def exec_module(self, module: ModuleType) -> None:
        if new := MODULES.get(module.__name__):
            # The very same object, so that patching the old name patches the new one.
            sys.modules[module.__name__] = import_module(new)
        else:
            _add_old_names(module)


class _LiveModuleLoader(SourceFileLoader):
    """Loads a module from its file, and adds the names that it used to have."""

    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)  # First, since a game that the catalog imports may ask for one.
        super().exec_module(module)
        _add_old_members(module)


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_find_old_name, module)


def _add_old_members(module: ModuleType) -> None:
    for name, new in _OLD_NAMES[module.__name__].items():
        if "." in name:
            owner, member = name.split(".")
            setattr(getattr(module, owner), member, _OldMember(new))


def _find_old_name(module: ModuleType, name: str) -> object:
    old = _OLD_NAMES[module.__name__]
    if name in old:
        return resolve_name(old[name])
    if name == "__all__":  # For `from module import *`.
        return [each for each in [*vars(module), *old] if each[0] != "_" and "." not in each]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


class _OldMember:
    """A class's old method, property or constant, which is looked up when it is used."""

    def __init__(self, new: str) -> None:
        self.new = new

    def __get__(self, instance: object, owner: type) -> object:
        member = resolve_name(self.new)
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member
