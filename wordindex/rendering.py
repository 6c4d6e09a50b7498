"""Filling in templates, which escape whatever text is put into them."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment

_PACKAGE = Path(__file__).parent


def render(template: Path, **values: object) -> str:
    """A template may import another, by its path in the package."""
    return _environment().get_template(template.relative_to(_PACKAGE).as_posix()).render(values) + "\n"


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to load, and most commands print no page

    loader = FileSystemLoader(_PACKAGE)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
