"""The Sphinx extension that fits Jupyter Book to this book."""

import shutil
from pathlib import Path
from typing import Any

import myst_nb.core.render
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import getLogger

from ..notebooks.boxes import chapter_of
from ..notebooks.streams import merge_streams
from . import runtime
from .exercises import arrange_cells
from .playground import add_playground
from .teaching import add_slides, link_decks

STATIC = Path(__file__).parent / "static"
READ_ONLY = "npm is not on the path, so this site cannot run its coding exercises."


def heading_anchor(title: str) -> str:
    """Name a heading as JupyterLab does, so that one link works in both places."""
    return title.replace(" ", "-")


def visible_outputs(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Leave out the blank line that remains of a cleared progress bar."""
    merged = merge_streams(outputs)
    return [output for output in merged if not output.get("text", "").isspace()]


def add_static_folder(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(STATIC)]


def number_by_chapter(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Number theorems, exercises and figures as 6.1, 6.2 and so on in chapter 6."""
    for page, kinds in env.toc_fignumbers.items():
        for numbers in kinds.values():
            for count, name in enumerate(sorted(numbers, key=numbers.__getitem__), 1):
                numbers[name] = (*chapter_of(Path(page).name), count)
    return []


def drop_thebe(app: Sphinx, page: str, template: str, context: dict, _: Any) -> None:
    """Thebe is unused, and its settings are declared twice, which throws an error."""
    context["script_files"][:] = [
        script
        for script in context["script_files"]
        if "thebe" not in f"{script.filename} {script.attributes.get('body')}"
    ]


def add_editor(app: Sphinx, page: str, template: str, context: dict, _: Any) -> None:
    if 'class="ada-note"' in context.get("body", "") and shutil.which("npm"):
        app.add_js_file("live/start.js")
    if "tag_practice" in context.get("body", ""):
        app.add_js_file("live/practice.js")


def add_runtime(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    if npm := shutil.which("npm"):
        runtime.build(npm, Path(app.outdir, "_static", "runtime"))
    else:
        getLogger(__name__).info(READ_ONLY)


def setup(app: Sphinx) -> dict[str, bool]:
    # MyST-NB's own version breaks a line wherever the kernel happened to flush.
    myst_nb.core.render.coalesce_streams = visible_outputs
    app.setup_extension("tools.site.downloads")
    app.setup_extension("tools.site.theme")
    app.add_css_file("book.css", priority=900)
    app.add_css_file("live/exercise.css", priority=900)
    app.add_js_file("book.js")
    app.connect("config-inited", add_static_folder)
    app.connect("doctree-read", arrange_cells)
    app.connect("env-get-updated", number_by_chapter, priority=900)
    app.connect("html-page-context", drop_thebe, priority=900)
    app.connect("html-page-context", add_editor)
    app.connect("html-page-context", add_playground)
    app.connect("build-finished", add_runtime)
    app.setup_extension("tools.site.links")
    app.setup_extension("tools.site.reference")
    app.connect("doctree-read", link_decks)
    app.connect("build-finished", add_slides, priority=900)
    return {"parallel_read_safe": True}
