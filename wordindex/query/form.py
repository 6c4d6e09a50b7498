"""The form of a request class: its fields, and how what a caller gave is checked against them."""

from collections.abc import Mapping
from typing import Any, get_args

from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.messages import Named
from wordindex.query.fields import REQUIRED, Argument, Field


class Form:
    """The fields of a request class: its own first, and then those that it inherits."""

    def __init__(self, kind: type) -> None:
        self.fields: dict[str, Field] = {}
        for declarer in kind.__mro__:
            for name, hint in getattr(declarer, "__annotations__", {}).items():
                if hasattr(hint, "__metadata__") and name not in self.fields:
                    declared_hint, option = get_args(hint)
                    self.fields[name] = Field(name, declared_hint, option, getattr(kind, name, REQUIRED))
        self.arguments = [field for field in self.fields.values() if isinstance(field.option, Argument)]
        self.required = [name for name, field in self.fields.items() if field.default is REQUIRED]
        self._argument_names = [field.name for field in self.arguments]
        self._checks = {name: field.checked for name, field in self.fields.items()}

    def add_by_position(self, given: dict[str, Any], arguments: tuple[Any, ...], caller: str) -> None:
        """Add a call's arguments to its options, each under its field's name."""
        for place in range(len(arguments)):
            if place == len(self._argument_names) or self._argument_names[place] in given:
                raise TypeError(f"{caller}() takes ({', '.join(self._argument_names)}) once, and options only by name")
            given[self._argument_names[place]] = arguments[place]

    def fill(self, values: dict[str, Any], given: Mapping[str, object]) -> None:
        """Check what was given, and put it among a request's values. None is as good as not given."""
        for name, value in given.items():
            check = self._checks.get(name)
            if check is None:
                raise BadInput(f"There is no option {name!r} here. The options are {', '.join(self.fields)}.")
            if value is not None:
                values[name] = check(value)
        for name in self.required:
            if name not in values:
                raise BadInput(f"The value of {name} is missing. Add it: {self.fields[name].help}")
        if len(values) > len(self.required) + 1:
            _require_ranges_in_order(values)


FORMS = Memo(Form)  # by request class


def form_of(kind: type) -> Form:
    return FORMS[kind]


def _require_ranges_in_order(values: Mapping[str, Any]) -> None:
    for name, low in values.items():
        if name.startswith("min_") and low > values.get(upper := "max" + name[3:], low):
            raise BadInput(Named(name, low), " is above ", Named(upper, values[upper]), ". Swap or drop one.")
