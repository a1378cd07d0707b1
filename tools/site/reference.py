"""Keep the noise of autodoc out of the library reference."""

from typing import Any

from sphinx.application import Sphinx

from ..notebooks.reference import with_short_defaults


def skip_fields(app: Sphinx, what: str, name: str, thing: Any, *_: Any) -> bool | None:
    """A named tuple's own docstring explains its fields."""
    return str(thing.__doc__).startswith("Alias for field") or None


def shorten(app: Sphinx, *details: Any) -> tuple[str, str] | None:
    *_, call, returned = details
    return (with_short_defaults(call), returned) if call else None


def setup(app: Sphinx) -> dict[str, bool]:
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("autodoc-skip-member", skip_fields)
    app.connect("autodoc-process-signature", shorten)
    return {"parallel_read_safe": True}
