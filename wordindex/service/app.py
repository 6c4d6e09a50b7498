"""The FastAPI application."""

import re
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from wordindex import catalogue
from wordindex.query.declaration import HTTP, PAGE, Query
from wordindex.service import parameters
from wordindex.service.admission import Admission
from wordindex.service.current import CurrentIndex
from wordindex.service.hosts import KnownHosts
from wordindex.service.http import HeadAsGet
from wordindex.service.page import add_page
from wordindex.service.routes import NOTES_HEADER, Route
from wordindex.service.schemas import Refusal, answers_of
from wordindex.service.settings import Settings
from wordindex.version import __version__

_REFUSALS = {
    400: "Bad input",
    408: "Out of time, with nothing to show",
    413: "Too large a body",
    503: "Too many heavy searches",
}


def make_app(settings: Settings) -> FastAPI:
    # FastAPI's own documentation pages would load their scripts from a CDN.
    app = FastAPI(title="wordindex", version=__version__, docs_url=None, redoc_url=None, servers=[{"url": "."}])
    current, admission = CurrentIndex(Path(settings.db)), Admission()

    @app.get("/healthz", summary="Whether the service is up")
    async def healthz() -> dict[str, bool]:
        return {"ok": True}

    served = [query for query in catalogue.queries(HTTP) if settings.allow_sql or query.name != "sql"]
    routes = {query: Route(query, current, admission, settings.timeout) for query in served}
    # Routes are tried in turn, so the usual method's come first.
    for method, describe in (("GET", parameters.in_query_string), ("POST", parameters.in_body)):
        for query, route in routes.items():
            name = re.sub(r"\W", "_", query.name)
            app.add_api_route(
                f"/v1/{query.name.replace(' ', '/')}",
                route.respond,
                methods=[method],
                summary=query.summary,
                operation_id=name if method == "GET" else f"post_{name}",
                responses=_responses(query),
                openapi_extra=describe(route.fields),
            )
    for query in catalogue.queries(PAGE):
        respond = Route(query, current, admission, settings.timeout).respond
        app.add_api_route(f"/page/{query.name}", respond, methods=["GET", "POST"], include_in_schema=False)
    add_page(app)

    app.add_middleware(HeadAsGet)
    if settings.cors:
        exposed = [NOTES_HEADER, "Retry-After"]
        app.add_middleware(
            CORSMiddleware, allow_origins=settings.cors, allow_methods=["GET", "POST"], expose_headers=exposed
        )
    if settings.hosts is not None:
        app.add_middleware(KnownHosts, names=settings.hosts)
    return app


def _responses(query: Query) -> dict[int | str, dict[str, Any]]:
    responses: dict[int | str, dict[str, Any]] = {
        status: {"model": Refusal, "description": text} for status, text in _REFUSALS.items()
    }
    if media_type := query.details.get("media_type"):
        return responses | {200: {"content": {media_type: {"schema": {"type": "string"}}}}}
    return responses | {200: {"model": answers_of(query)}}
