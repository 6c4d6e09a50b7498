"""Answering only under known host names.

Otherwise any web page could read a service on its visitor's own machine, by pointing the page's own name at 127.0.0.1
(DNS rebinding). An address or localhost cannot be pointed elsewhere, so those are always allowed.
"""

import re
from collections.abc import Iterable
from fnmatch import translate

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_ALWAYS = (r"localhost", r"[\w.-]+\.localhost", r"\d{1,3}(?:\.\d{1,3}){3}", r"\[[\da-f:.]+\]")
_PORT = re.compile(r"\.?(?::\d{0,5})?$")
_REFUSAL = {"error": "The service does not answer under that host name. To allow it, start it with --allow-host NAME."}


class KnownHosts:
    """`names` may have wildcards, as in *.example.org."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        self._known = re.compile("|".join([*_ALWAYS, *(translate(_bare(name)) for name in names)]))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host = Headers(scope=scope).get("host") if scope["type"] == "http" else None  # a browser always sends one
        is_known = host is None or self._known.fullmatch(_bare(host))
        await (self._app if is_known else JSONResponse(_REFUSAL, 400))(scope, receive, send)


def _bare(host: str) -> str:
    """A host name in lower case, without its port or a last dot."""
    return _PORT.sub("", host.lower(), count=1)
