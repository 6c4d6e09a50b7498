"""Serving the web page: its shell, and each game's own views. Addresses mirror the folders, so imports work in both."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse

from wordindex.catalogue import GAMES
from wordindex.rendering import render
from wordindex.service.http import SAFE_HEADERS, PageFiles

_PACKAGE = Path(__file__).parents[1]


def add_page(app: FastAPI) -> None:
    """A game's `page` folder has `views.js`, which exports its views and `ABOUT`, and any style sheets."""
    names = dict.fromkeys("/".join([*game.module.split(".")[:2], "page"]) for game in GAMES)
    folders = [name for name in names if (_PACKAGE / name).is_dir()]
    styles = [
        path.relative_to(_PACKAGE).as_posix() for name in folders for path in sorted((_PACKAGE / name).rglob("*.css"))
    ]
    shell = render(_PACKAGE / "page" / "index.html", folders=folders, styles=styles)

    @app.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(shell, headers=SAFE_HEADERS | {"Cache-Control": "no-cache"})

    for name in ["page", *folders]:
        app.mount(f"/{name}", PageFiles(directory=_PACKAGE / name))
