"""The method of `Index` that a query becomes."""

from typing import Any

from wordindex.query.declaration import Function, Query
from wordindex.query.request import form_of
from wordindex.query.signatures import is_spread_in_python, spell_out


def method_for(query: Query) -> Function:
    """A function that takes an index, then the request's arguments by position and any field by name."""
    function, kind, form = query.function, query.request, form_of(query.request)
    names, defaults = [field.name for field in form.arguments], query.details.get("python_defaults", {})
    is_spread = any(map(is_spread_in_python, form.arguments))

    def method(self: Any, *arguments: Any, **options: Any) -> Any:
        if is_spread and arguments:
            arguments = ([item for each in arguments for item in _items_of(each)],)
        for place, value in enumerate(arguments):
            if place == len(names) or names[place] in options:
                raise TypeError(f"{function.__name__}() takes ({', '.join(names)}) once, and options only by name")
            options[names[place]] = value
        request = kind(defaults | options if defaults else options)
        return function(self.lexicon(request), request)

    method.__name__, method.__qualname__ = function.__name__, f"Index.{function.__name__}"
    method.__doc__ = function.__doc__
    spell_out(method, list(form.fields.values()), query.returns, defaults)
    return method


def _items_of(value: Any) -> Any:
    return value if hasattr(value, "__iter__") and not isinstance(value, str | bytes) else [value]
