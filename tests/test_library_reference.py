"""Whatever of the library the book uses, a reader can look up and call."""

import ast
import inspect
import pkgutil
import re
import sys
from contextlib import suppress
from functools import cache

import pytest

import adaboost_lib
from tools.notebooks.book import CHAPTERS, NOTEBOOKS, ROOT, read
from tools.notebooks.reference import entries

PAGE = (CHAPTERS / "library.md").read_text("utf-8")
PYTHON = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
MODULES = "checks", "datasets", "haar", "show", "tables", "theory"
# The reference gives these once, for every estimator.
FROM_SCIKIT_LEARN = {"score", "n_features_in_", "feature_names_in_"}


def code_on(path):
    """Its code cells, its listings, and the code in its prose."""
    if path.suffix == ".ipynb":
        cells = [(cell.cell_type, cell.source) for cell in read(path).cells]
    else:
        cells = [("markdown", path.read_text("utf-8"))]
    for kind, text in cells:
        if kind == "code":
            yield text
        else:
            yield from PYTHON.findall(text) + re.findall(r"`([^`\n]+)`", text)


def uses(sources):
    """The library's names that this code uses, and all the attributes that it does."""
    nodes = []
    for source in sources:
        with suppress(SyntaxError):
            nodes += ast.walk(ast.parse(source))
    imported = {name: f"adaboost_lib.{name}" for name in MODULES}
    imported["adaboost_lib"] = "adaboost_lib"
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and "adaboost_lib" in node.module:
            imported |= {
                a.asname or a.name: f"{node.module}.{a.name}" for a in node.names
            }
    names, attributes = set(imported.values()), set()
    for node in nodes:
        if isinstance(node, ast.Name) and node.id.endswith("_"):
            attributes.add(node.id)
        elif isinstance(node, ast.Name) and node.id in adaboost_lib.__all__:
            names.add(f"adaboost_lib.{node.id}")
        elif isinstance(node, ast.Attribute):
            owner = imported.get(getattr(node.value, "id", ""))
            if not owner or not inspect.ismodule(pkgutil.resolve_name(owner)):
                attributes.add(node.attr)
            elif node.attr != "py":  # A file's name is no use of it.
                names.add(f"{owner}.{node.attr}")
    return names, attributes


def defined_by(kind):
    """The public methods, fields and fitted attributes of a class of the library."""
    names = set(vars(kind)) | set(vars(kind).get("__annotations__", ()))
    for node in ast.parse(inspect.getsource(sys.modules[kind.__module__])).body:
        if getattr(node, "name", "") == kind.__name__:
            stored = (n for n in ast.walk(node) if isinstance(n, ast.Attribute))
            names |= {n.attr for n in stored if isinstance(n.ctx, ast.Store)}
    return {name for name in names if name[0] != "_"}


def is_among(thing, things):
    return any(thing is other for other in things)


def ancestors(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("adaboost_lib")]


def words(entry, listed):
    """What the reference says of a name: in its entry, and in a class's relatives'."""
    kind, paths = entry.thing, [entry.name]
    if inspect.isclass(kind):
        paths += [e.name for e in listed if is_among(e.thing, ancestors(kind))]
    text = " ".join(
        f"{e.name.removeprefix(path)} {e.docstring} {e.note}"
        for e in listed
        for path in paths
        if path in (e.name, e.name.rpartition(".")[0])
    )
    return set(re.findall(r"\w+", text))


@cache
def lacking_members(page):
    """A method needs an entry of its own, and an attribute needs a mention."""
    listed, missing = list(entries(page)), set()
    for entry in (entry for entry in listed if inspect.isclass(entry.thing)):
        kind = entry.thing
        told = words(entry, listed) | set(re.findall(r"\w+", entry.call))
        inherited = FROM_SCIKIT_LEARN if kind is adaboost_lib.AdaBoost else set()
        relatives = [e.name for e in listed if is_among(e.thing, ancestors(kind))]
        for name in defined_by(kind) | inherited:
            if inspect.isfunction(getattr(kind, name, None)):
                known = any(e.name == f"{r}.{name}" for e in listed for r in relatives)
            else:
                known = name in told or name in said_above(entry, page)
            if not known:
                missing.add((entry.name, name))
    return missing


def said_above(entry, page):
    """The names in the prose that opens an entry's section."""
    sections = (part.partition("```{eval-rst}") for part in page.split("\n## "))
    prose = "".join(text for text, _, rst in sections if f":: {entry.name}\n" in rst)
    return re.findall(r"`(\w+)", prose)


def lacking(sources, page=PAGE):
    """An attribute is known by its name alone, so every class that has one counts."""
    things, (names, attributes) = [e.thing for e in entries(page)], uses(sources)
    missing = [
        name
        for name in names
        if not inspect.ismodule(thing := pkgutil.resolve_name(name))
        and not is_among(thing, things)
    ]
    missing += [
        ".".join(pair) for pair in lacking_members(page) if pair[1] in attributes
    ]
    return sorted(missing)


def unexplained(page=PAGE):
    """Each argument that neither its entry nor the table of usual arguments names."""
    listed, usual = list(entries(page)), re.findall(r"^\| (`.*?) \|", page, re.M)
    for entry in listed:
        known = words(entry, listed) | set(re.findall(r"\w+", " ".join(usual)))
        for owner in listed:
            if inspect.isclass(owner.thing) and entry.name.startswith(owner.name + "."):
                known |= words(owner, listed)
        call = ast.parse(f"def f{entry.call or '()'}: ...")
        for node in ast.walk(call):
            if isinstance(node, ast.arg) and node.arg not in known:
                yield f"{entry.name}({node.arg})"


PAGES = [*NOTEBOOKS, *CHAPTERS.glob("*.md"), ROOT / "README.md"]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_the_reference_has_all_that_a_page_uses(path):
    assert lacking(code_on(path)) == []


@pytest.mark.parametrize(
    ("code", "entry", "name"),
    [
        ("from adaboost_lib.boosting import boost", r"\.boost", "boosting.boost"),
        ("theory.edge_bound(eps)", r"\.edge_bound", "theory.edge_bound"),
        ("show.PALETTE[0]", "PALETTE", "show.PALETTE"),
        ("model.score(X, y)", r"\.score.*", "AdaBoost.score"),
    ],
)
def test_a_missing_entry_is_noticed(code, entry, name):
    without = re.sub(rf"\.\. \w+:: [\w.]*{entry}\n", "", PAGE)
    assert lacking([code]) == []
    assert lacking([code], without) == [f"adaboost_lib.{name}"]


def test_a_missing_method_or_fitted_attribute_is_noticed():
    code = ["model.staged_weights(X, y)", "reader.spellings_"]
    assert lacking(code, PAGE.replace("AdaBoost\n   :members:", "AdaBoost")) == [
        "adaboost_lib.AdaBoost.staged_weights",
        "adaboost_lib.tables.CellReader.spellings_",
    ]


def test_every_argument_is_explained():
    assert list(unexplained()) == []
    without = PAGE.replace("`numbers` are", "They are")
    assert list(unexplained(without)) == ["adaboost_lib.rows_in_bins(numbers)"]


@pytest.mark.parametrize("example", PYTHON.findall(PAGE), ids=lambda code: code[:21])
def test_an_example_runs(example, capsys):
    exec(example, {})
    assert "0." in capsys.readouterr().out
