"""All that a program can rely on, as a set of lines. `scripts/record-release` records a release's."""

import inspect
import typing

import typer

import wordindex
from wordindex import options
from wordindex.cli.app import make_app
from wordindex.service.app import make_app as make_service
from wordindex.service.settings import Settings


def surface(db):
    return {*commands(typer.main.get_command(make_app()), "wordindex"), *routes(db), *python_names()}


def commands(command, name):
    yield f"command {name}"
    for parameter in command.params:
        for spelt in parameter.opts:
            yield f"command {name} {spelt}"
            yield from (f"command {name} {spelt} {choice}" for choice in getattr(parameter.type, "choices", ()))
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def routes(db):
    described = make_service(Settings(str(db), allow_sql=True)).openapi()
    for path, methods in described["paths"].items():
        yield f"route {path}"
        for parameter in methods["get"].get("parameters", ()):
            yield f"route {path} {parameter['name']}: {parameter['schema']['type']}"
            if items := parameter["schema"].get("items"):  # what may be repeated may be given once
                yield f"route {path} {parameter['name']}: {items['type']}"
    for name, schema in described["components"]["schemas"].items():
        yield from (f"json {name}.{field}" for field in schema["properties"])


def python_names():
    for name in wordindex.__all__:
        value = getattr(wordindex, name)
        yield f"python {name}"
        if inspect.isfunction(value):
            yield from arguments(name, value)
    for name, method in vars(wordindex.Index).items():
        if not name.startswith("_") or name in ("__init__", "__enter__", "__exit__"):
            yield from arguments(f"Index.{name}", method)


def arguments(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is parameter.KEYWORD_ONLY:  # a release that had it among **options recorded no default
            yield f"python {name} keyword {parameter.name}"
        if parameter.kind is not parameter.VAR_KEYWORD:
            where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"argument {place}"
            yield f"python {name} {where} {parameter.replace(annotation=parameter.empty)}"
            continue
        hint = parameter.annotation
        (declared,) = typing.get_args(eval(hint, {**vars(typing), **vars(options)}) if isinstance(hint, str) else hint)
        yield from (f"python {name} keyword {option}" for option in declared.__annotations__)


def fields(record):
    """A record's fields in order, since it can be unpacked, and its properties."""
    kind = type(record)
    yield from (f"record {kind.__name__}[{place}] {field}" for place, field in enumerate(kind._fields))
    yield from (f"record {kind.__name__}.{name}" for name, value in vars(kind).items() if isinstance(value, property))


def records(index, scratch):
    """The fields of one record of each kind, given the recorded index."""
    (scratch / "list.txt").write_text("cat")
    found = [
        wordindex.build(scratch / "list.txt", scratch / "list.db"),
        wordindex.upgrade(scratch / "list.db"),
        index.word("cat"),
        index.rack("cat")[0],
        index.why("cat", "cat"),
        next(index.anagrams("cat")),
        index.ladder("cat", "dog"),
        next(index.graph_stats()),
        next(index.graph_aloof()),
        next(index.puzzles()),
        index.check(["cat", "cot"]),
        index.hint(["cat"], "dog"),
        next(index.next_words(["cat"])),
        next(index.squares(size=3)),
        next(index.census()),
        index.spiral(["e?u", "o?c", "i?a"])[0],
        index.info(),
        index.info().dictionaries[0],
        index.verify(),
    ]
    return {line for record in found for line in fields(record)}
