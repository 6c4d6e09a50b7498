"""The JSON of results as models for OpenAPI, made from the records themselves."""

from functools import cache, reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, create_model

from wordindex.query.declaration import Query
from wordindex.query.results import json_fields


class Offer(BaseModel):
    option: str
    value: bool | int | str


class Refusal(BaseModel):
    error: str
    remedy: Offer | None = None


class Count(BaseModel):
    count: int
    complete: bool


def answers_of(query: Query) -> Any:
    """The models of all that a query's route may give."""
    own = page_of(query.result) | Count if query.is_listing else model_of(query.result)
    return reduce(or_, [answers_of(other) for instead, other in query.others if instead.flag], own)


@cache
def model_of(hint: Any) -> Any:
    if hasattr(hint, "_fields"):
        properties = {
            name: get_type_hints(value.fget)["return"]
            for name, value in vars(hint).items()
            if isinstance(value, property)
        }
        hints = get_type_hints(hint) | properties
        fields: dict[str, Any] = {
            name: (model_of(hints[name]), None if optional else ...) for name, optional in json_fields(hint)
        }
        return create_model(hint.__name__, **fields)
    if get_origin(hint) is tuple:
        return _list_of(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        return reduce(or_, map(model_of, get_args(hint)))
    return hint


@cache
def page_of(record: Any) -> Any:
    name = record.__name__ if hasattr(record, "_fields") else "Row"
    return create_model(f"{name}Results", results=(_list_of(record), ...), complete=(bool, ...))


def _list_of(hint: Any) -> Any:
    return GenericAlias(list, model_of(hint))
