"""The FastAPI application: from a request to a route's call, and from its answer to a response."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from pydantic import TypeAdapter

from wordindex import __version__
from wordindex.errors import BadIndex, BadInput, Cancelled, TimedOut
from wordindex.index import Index
from wordindex.messages import in_parts, with_flags
from wordindex.results import Listed, Results, Wording, as_json, count_of
from wordindex.service import parameters
from wordindex.service.admission import Admission, Busy
from wordindex.service.current import CurrentIndex
from wordindex.service.hosts import KnownHosts
from wordindex.service.http import HeadAsGet, PageFiles
from wordindex.service.routes import PAGE_ROUTES, ROUTES, SQL, Route
from wordindex.service.schemas import Problem
from wordindex.service.settings import MOST_RESULTS, Settings

NOTES_HEADER = "Wordindex-Notes"  # a JSON array of what the command line would say on standard error
WORDING_HEADER = "Wordindex-Wording"  # the page sends "parts", and words each message's options itself

_PAGE = Path(__file__).parent / "page"
_SAFE = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}
_PROBLEMS = {400: "Bad input", 408: "Out of time, with nothing to show", 503: "Too many heavy searches"}
_encode = TypeAdapter(Any).dump_json  # three times as fast as the standard library's


def make_app(settings: Settings) -> FastAPI:
    # FastAPI's own documentation pages would load their scripts from a CDN.
    app = FastAPI(title="wordindex", version=__version__, docs_url=None, redoc_url=None, servers=[{"url": "."}])
    current, admission = CurrentIndex(Path(settings.db)), Admission()

    @app.get("/healthz", summary="Whether the service is up")
    async def healthz() -> dict[str, bool]:
        return {"ok": True}

    def endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
        async def respond(request: Request) -> Response:
            worded = in_parts if request.headers.get(WORDING_HEADER) == "parts" else with_flags
            try:
                given = parameters.parse(request.scope["query_string"], route.parameters, route.required)
                timeout, index = min(given.pop("timeout", settings.timeout), settings.timeout), current.get()
                return await admission.run(
                    request,
                    lambda budget, last: _answer(route, index, given | budget, last, worded),
                    timeout,
                    route.usually_cheap,
                )
            except BadInput as error:
                return _json(_problem(error, worded), 400)
            except (TimedOut, Cancelled):
                return _json({"error": "The search ran out of time. Narrow the query."}, 408)
            except Busy:
                return _json(
                    {"error": "The service is busy with heavy searches. Try again shortly."},
                    503,
                    {"Retry-After": "2"},
                )
            except BadIndex:  # its message would name the file
                return _json(
                    {"error": "The index cannot be read. Run `wordindex verify` on it."},
                    503,
                    {"Retry-After": "30"},
                )

        return respond

    for route in [*ROUTES, *[SQL] * settings.allow_sql]:
        is_text = isinstance(route.gives, str)
        responses: dict[int | str, dict[str, Any]] = {
            code: {"model": Problem, "description": text} for code, text in _PROBLEMS.items()
        }
        responses[200] = (
            {"content": {route.gives: {"schema": {"type": "string"}}}} if is_text else {"model": route.gives}
        )
        app.add_api_route(
            f"/v1{route.path}",
            endpoint(route),
            summary=route.summary,
            operation_id=route.path[1:].replace("/", "_").replace(".", "_"),
            responses=responses,
            openapi_extra={"parameters": parameters.describe(route.parameters, route.required)},
        )

    for route in PAGE_ROUTES:
        app.add_api_route(f"/page{route.path}", endpoint(route), include_in_schema=False)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers=_SAFE, media_type="text/html")

    app.mount("/page", PageFiles(directory=_PAGE))
    app.add_middleware(HeadAsGet)
    if settings.cors:
        app.add_middleware(CORSMiddleware, allow_origins=settings.cors, expose_headers=[NOTES_HEADER, "Retry-After"])
    if settings.hosts is not None:
        app.add_middleware(KnownHosts, names=settings.hosts)
    return app


def _answer(route: Route, index: Index, given: dict[str, Any], last_try: bool, worded: Wording) -> Response:
    if count := given.pop("count", False):
        given.pop("offset", None)
    if "all" in route.parameters:
        given["all"] = count or "all" in given
    if "limit" in route.parameters and not count:
        given["limit"] = min(given.get("limit", MOST_RESULTS), MOST_RESULTS)
    found: list[Any] = []
    try:
        answer = route.call(index, **given)
        if isinstance(answer, str):
            return Response(answer, media_type=route.gives, headers=_SAFE)
        if not isinstance(answer, Results | Listed):
            return _json(as_json(answer, worded))
        if count:
            body: dict[str, Any] = {"count": count_of(answer)}
        else:
            found += answer
            body = {"results": as_json(found, worded)}
    except TimedOut as stop:
        if not (last_try and route.lists):
            raise
        return _json(({"count": stop.count} if count else {"results": as_json(found, worded)}) | {"complete": False})
    notes = getattr(answer, "notes", None)
    return _json(
        body | {"complete": answer.complete},
        headers={NOTES_HEADER: json.dumps(list(map(worded, notes)))} if notes else None,
    )


def _problem(error: BadInput, worded: Wording) -> dict[str, object]:
    remedy = {"remedy": error.remedy._asdict()} if error.remedy else {}
    return {"error": worded(error.message), **remedy}


def _json(body: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(_encode(body), status, {"Vary": WORDING_HEADER, **(headers or {})}, "application/json")
