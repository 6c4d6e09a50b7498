"""The route that a query becomes: from an HTTP request to the query's call, and from its answer to a response."""

import json
from typing import Any

from fastapi import Request, Response
from pydantic import TypeAdapter

from wordindex.errors import BadIndex, BadInput, Cancelled, TimedOut
from wordindex.index import Index
from wordindex.messages import in_parts, with_flags
from wordindex.query.declaration import Options, Query, request_for
from wordindex.query.fields import REQUIRED, Field, Option
from wordindex.query.results import Listed, Wording, as_json, count_of
from wordindex.service import parameters
from wordindex.service.admission import Admission, Busy
from wordindex.service.current import CurrentIndex
from wordindex.service.http import SAFE_HEADERS
from wordindex.service.settings import LARGEST_BODY, LONGEST_QUERY_STRING, MOST_RESULTS

NOTES_HEADER = "Wordindex-Notes"  # a JSON array of what the command line would say on standard error
WORDING_HEADER = "Wordindex-Wording"  # the page sends "parts", and words each message's options itself

_COUNT = Field("count", bool, Option("Say how many there are, without listing them."), False)
_encode = TypeAdapter(Any).dump_json  # three times as fast as the standard library's


class Route:
    """`timeout` is the longest that any request may search."""

    def __init__(self, query: Query, current: CurrentIndex, admission: Admission, timeout: float) -> None:
        self._query, self._current, self._admission, self._timeout = query, current, admission, timeout
        self.fields = query.remote_fields | ({"count": _COUNT} if query.is_listing else {})
        self._required = [name for name, field in self.fields.items() if field.default is REQUIRED]

    async def respond(self, request: Request) -> Response:
        worded = in_parts if request.headers.get(WORDING_HEADER) == "parts" else with_flags
        try:
            body = await _body_of(request) if request.method == "POST" else b""
            if len(body) > LARGEST_BODY:
                return _json({"error": f"The body is over the limit of {LARGEST_BODY:,} bytes. Send less."}, 413)
            return await self._search(request, body, worded)
        except BadInput as error:
            remedy = {"remedy": error.remedy._asdict()} if error.remedy else {}
            return _json({"error": worded(error.message), **remedy}, 400)
        except (TimedOut, Cancelled):
            return _json({"error": "The search ran out of time. Narrow the query."}, 408)
        except Busy:
            error_text = "The service is busy with heavy searches. Try again shortly."
            return _json({"error": error_text}, 503, {"Retry-After": "2"})
        except BadIndex:  # its message would name the file
            error_text = "The index cannot be read. Run `wordindex verify` on it."
            return _json({"error": error_text}, 503, {"Retry-After": "30"})

    async def _search(self, request: Request, body: bytes, worded: Wording) -> Response:
        given = parameters.parse(request.scope["query_string"], body, self.fields)
        if missing := [name for name in self._required if name not in given]:
            raise BadInput(f"The parameter {missing[0]} is missing. Add it: {self.fields[missing[0]].help}")
        query, given = self._query.chosen(given)
        timeout, index = min(given.pop("timeout", self._timeout), self._timeout), self._current.get()
        is_quick = self._query.details.get("is_quick", False) and len(body) <= LONGEST_QUERY_STRING
        return await self._admission.run(
            request, lambda budget, is_last: _answer(query, index, given | budget, is_last, worded), timeout, is_quick
        )


async def _body_of(request: Request) -> bytes:
    """A request's body, or just enough of it to show that it is too large."""
    body = bytearray()
    while len(body) <= LARGEST_BODY:
        message = await request.receive()
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)


def _answer(query: Query, index: Index, given: Options, is_last_try: bool, worded: Wording) -> Response:
    """Run a query. On its last try, a listing that runs out of time gives what it has."""
    counting = query.is_listing and "count" in given
    if not counting:
        given["limit"] = min(given.get("limit", MOST_RESULTS), MOST_RESULTS)
    else:
        given.pop("offset", None)
    request, found = request_for(query.request, given, counting, is_remote=True), list[Any]()
    try:
        answer = query.function(index.lexicon(request), request)
        if media_type := query.details.get("media_type"):
            return Response(answer, media_type=media_type, headers=SAFE_HEADERS)
        if not query.is_listing:
            return _json(as_json(answer, worded))
        if counting:
            body: Options = {"count": count_of(answer)}
        elif isinstance(answer, Listed):
            body = {"results": as_json(answer, worded)}
        else:
            found += answer
            body = {"results": as_json(found, worded)}
    except TimedOut as stop:
        if not (is_last_try and query.is_listing):
            raise
        return _json(({"count": stop.count} if counting else {"results": as_json(found, worded)}) | {"complete": False})
    notes = {NOTES_HEADER: json.dumps(list(map(worded, answer.notes)))} if answer.notes else None
    return _json(body | {"complete": answer.complete}, headers=notes)


def _json(body: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(_encode(body), status, {"Vary": WORDING_HEADER, **(headers or {})}, "application/json")
