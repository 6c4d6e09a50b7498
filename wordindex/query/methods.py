"""The method of `Index` that a query becomes."""

from typing import Any

from wordindex.query.declaration import Function, Query
from wordindex.query.form import form_of
from wordindex.query.signatures import is_spread_in_python, spell_out


def method_for(query: Query) -> Function:
    """A function that takes an index, then the request's arguments by position and any field by name."""
    function, kind, form = query.function, query.request, form_of(query.request)
    name, defaults = function.__name__, query.details.get("python_defaults", {})
    is_spread = any(map(is_spread_in_python, form.arguments))

    def method(self: Any, *arguments: Any, **options: Any) -> Any:
        if is_spread and arguments:
            arguments = ([item for each in arguments for item in _items_of(each)],)
        form.add_by_position(options, arguments, name)
        request = kind(defaults | options if defaults else options)
        return function(self.lexicon(request), request)

    method.__name__, method.__qualname__ = name, f"Index.{name}"
    method.__doc__ = function.__doc__
    spell_out(method, list(form.fields.values()), query.returns, defaults)
    return method


def _items_of(value: Any) -> Any:
    return value if hasattr(value, "__iter__") and not isinstance(value, str | bytes) else [value]
