"""The entries of the library reference, read as Sphinx reads them but without it."""

import inspect
import pkgutil
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

DIRECTIVE = re.compile(
    r"^\.\. (?P<kind>\w+):: (?P<names>[\w.]+(?:\n +\w+$)*)(?P<call>.*)"
    r"(?P<options>(?:\n +:.*)*)(?P<note>(?:\n+ +.*)*)",
    re.MULTILINE,
)


@dataclass
class Entry:
    """`note` is what the page says after the docstring."""

    name: str
    thing: Any
    call: str = ""
    docstring: str = ""
    note: str = ""


def entries(rst: str) -> Iterator[Entry]:
    for found in DIRECTIVE.finditer(rst):
        options = dict(re.findall(r":(\w+): *(.*)", found["options"]))
        note = textwrap.dedent(found["note"]).strip()
        for name in found["names"].split():
            path = ".".join(filter(None, [options.get("module"), name]))
            thing = pkgutil.resolve_name(path)
            if not found["kind"].startswith("auto"):
                yield Entry(path, thing, found["call"], note=note)
                continue
            call = found["call"] or signature(thing)
            yield Entry(path, thing, call, inspect.getdoc(thing) or "", note)
            if "members" in options:
                yield from members(path, thing, re.findall(r"\w+", options["members"]))


def members(path: str, owner: Any, names: list[str]) -> Iterator[Entry]:
    """Those named, or else the functions, classes and properties with a docstring."""
    for name in names or getattr(owner, "__all__", None) or own_names(owner):
        thing = getattr(owner, name)
        has_docs = callable(thing) or isinstance(thing, property | cached_property)
        if has_docs and (docstring := inspect.getdoc(thing)):
            yield Entry(f"{path}.{name}", thing, signature(thing), docstring)
            if inspect.isclass(thing):
                yield from members(f"{path}.{name}", thing, [])


def own_names(owner: Any) -> list[str]:
    """Leave out what a module imports, and what scikit-learn adds to a class."""
    home = owner.__name__ if inspect.ismodule(owner) else owner.__module__
    return [
        name
        for name, thing in vars(owner).items()
        if name[0] != "_" and getattr(thing, "__module__", home) in (home, "functools")
    ]


def signature(thing: Any) -> str:
    if not callable(thing):
        return ""
    given = inspect.signature(thing).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in given if p.name != "self"]
    return with_short_defaults(str(inspect.Signature(bare)))


def with_short_defaults(call: str) -> str:
    """Write a default as a reader would type it: `Options()`, and `{}`."""
    return re.sub(r"(=\w+)\([^()]+\)", r"\1()", call).replace("<factory>", "{}")
