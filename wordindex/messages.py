"""Messages that name options. Each front end words those in its own way, and a remedy is data that it can apply."""

from typing import NamedTuple, Self


class Named(NamedTuple):
    """An option that a message mentions, perhaps with a value."""

    option: str
    value: str | int | float | None = None

    def as_keyword(self) -> str:
        if self.value is None:
            return self.option
        return f'{self.option}="{self.value}"' if isinstance(self.value, str) else f"{self.option}={self.value}"

    def as_sql(self) -> str:
        if self.value is None:
            return f"the option '{self.option}'"
        return f"json_object('{self.option}', {'true' if self.value is True else repr(self.value)})"

    def as_flag(self) -> str:
        return flag(self.option) if self.value is None or self.value is True else f"{flag(self.option)} {self.value}"


class Remedy(Named):
    """An option and a value that would put things right. The value of a switch is True."""


class Adjusted(Remedy):
    """A figure to raise or lower. The message names only the option, since it gives the figure in its own words."""

    def as_keyword(self) -> str:
        return self.option

    def as_flag(self) -> str:
        return flag(self.option)


class Jargon(str):
    """A term of art, with what to say in its place to someone who will not look it up."""

    plain: str

    def __new__(cls, text: str, plain: str = "") -> Self:
        jargon = super().__new__(cls, text)
        jargon.plain = plain
        return jargon


class Message(str):
    """Text and options, in order. As a string it is worded for Python."""

    parts: tuple[str | Named, ...]

    def __new__(cls, *parts: object) -> Self:
        flat = tuple(each for part in parts for each in _parts_of(part))
        message = super().__new__(cls, "".join(each if isinstance(each, str) else each.as_keyword() for each in flat))
        message.parts = flat
        return message

    @property
    def remedy(self) -> Remedy | None:
        return next((part for part in self.parts if isinstance(part, Remedy)), None)


def not_offering(option: str, text: str) -> str:
    """For a query that lacks an option: the text, or just its cause, the first part, if that is its remedy."""
    return (
        Message(text.parts[0]) if isinstance(text, Message) and text.remedy and text.remedy.option == option else text
    )


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def with_flags(text: str) -> str:
    """Any text, as the command line words it."""
    return "".join(part if isinstance(part, str) else part.as_flag() for part in _parts_of(text))


def for_sql(text: str) -> str:
    """Any text, as a function in SQL words it."""
    return "".join(part if isinstance(part, str) else part.as_sql() for part in _parts_of(text))


def in_parts(text: str) -> object:
    """Any text, for a front end that words the options itself: a string, or its parts as JSON."""

    def described(part: str | Named) -> object:
        if isinstance(part, Named):
            return {**part._asdict(), "remedy": isinstance(part, Remedy)}
        return part.plain if isinstance(part, Jargon) else part

    return {"parts": list(map(described, text.parts))} if isinstance(text, Message) else text


def _parts_of(part: object) -> tuple[str | Named, ...]:
    return part.parts if isinstance(part, Message) else (part if isinstance(part, Named | Jargon) else str(part),)
