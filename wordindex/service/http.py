"""Where the framework's habits differ from what HTTP and browsers require."""

from pathlib import PurePath
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}
SAFE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class HeadAsGet:
    """Answers HEAD as it would GET. The server keeps the request's own method, and so leaves the body out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)


class PageFiles(StaticFiles):
    """Serves the page's files with fixed types, and has browsers check for newer ones.

    Windows may know .js as plain text, which a browser will not run. Nor may a browser mix two releases' modules.
    """

    def file_response(self, full_path: Any, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *arguments, **options)
        if kind := _TYPES.get(PurePath(full_path).suffix):
            response.headers["Content-Type"] = kind
        response.headers["Cache-Control"] = "no-cache"
        return response
