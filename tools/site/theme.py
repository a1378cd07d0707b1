"""What the book puts in place of the theme's own: search, printing and an icon."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

TEMPLATES = Path(__file__).parent / "templates"


def add_templates(app: Sphinx, config: Config) -> None:
    config.templates_path = [*config.templates_path, str(TEMPLATES)]


def setup(app: Sphinx) -> dict[str, bool]:
    app.setup_extension("tools.site.search")
    app.add_css_file("print.css", priority=950)
    app.add_js_file("print.js")
    app.connect("config-inited", add_templates)
    return {"parallel_read_safe": True}
