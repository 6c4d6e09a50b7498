"""Filling in templates, which escape whatever text is put into them."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Template


def render(template: Path, **values: object) -> str:
    return _compiled(template).render(values) + "\n"


@cache
def _compiled(path: Path) -> "Template":
    from jinja2 import Environment, StrictUndefined  # slow to load, and most commands print no page

    text = path.read_text("utf-8")
    return Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True).from_string(
        text
    )
