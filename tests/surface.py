"""All that the user docs let a program rely on, as a set of lines. `scripts/record-release` records a release's.

It uses only what is public, so the same code describes any release.
"""

import inspect
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import wordindex


def surface(docs, db):
    """Given a checkout's docs folder, and an index that it built."""
    pages = {path.stem: path.read_text("utf-8") for path in docs.glob("*.md")}
    return {*commands(pages["commands"]), *routes(db), *python_names(pages["python"]), *columns(pages["sql"], db)}


def commands(reference):
    """Each command, flag and choice in the reference, which another test holds to the commands' own help."""
    for name, text in re.findall(r"^## (.+)\n\n```text\n((?s:.*?))```", reference, re.MULTILINE):
        yield f"command {name}"
        for flag, choices in re.findall(r"^  (--[\w-]+)(?: <(\S+)>)?", text, re.MULTILINE):
            yield f"command {name} {flag}"
            yield from (f"command {name} {flag} {choice}" for choice in choices.split("|") if choice)


def routes(db):
    described = openapi(db)
    for path, methods in described["paths"].items():
        yield f"route {path}"
        for parameter in methods["get"].get("parameters", ()):
            yield f"route {path} takes {parameter['name']}"
        answer = methods["get"]["responses"]["200"]["content"].get("application/json", {}).get("schema", {})
        yield from (f"route {path} gives {field}" for field in fields(answer, described["components"]["schemas"]))


def openapi(db):
    line = [sys.executable, "-P", "-m", "wordindex", "serve", "--port", "0", "--allow-sql", "--db", db]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            return json.load(build_opener(ProxyHandler({})).open(f"{address}openapi.json"))
        finally:
            server.terminate()


def fields(schema, named):
    """The path to each field of a JSON schema, such as results.word."""
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]]
    for inner in filter(None, [*schema.get("anyOf", ()), schema.get("items")]):
        yield from fields(inner, named)
    for name, inner in schema.get("properties", {}).items():
        yield name
        yield from (f"{name}.{field}" for field in fields(inner, named))


def python_names(manual):
    """Every public name and argument, and those attributes of results that the manual names."""
    shown = set(re.findall(r"`(\w+)`", manual))
    for name in wordindex.__all__:
        value = getattr(wordindex, name)
        yield f"python {name}"
        if inspect.isfunction(value):
            yield from arguments(name, value)
        elif hasattr(value, "_fields"):
            yield from (f"python {name}.{attribute}" for attribute in shown if attribute in vars(value))
    for name in dir(wordindex.Index):
        if not name.startswith("_") or name in ("__init__", "__enter__", "__exit__"):
            yield from arguments(f"Index.{name}", getattr(wordindex.Index, name))


def arguments(name, function):
    yield f"python {name}"
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"python {name} argument {place} {parameter.name}"
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"python {name} keyword {parameter.name}"


def columns(manual, db):
    """The columns that the manual shows, of those tables and views that the index has."""
    with closing(sqlite3.connect(db)) as connection:
        for table, shown in re.findall(r"^\| `(\w+)` \| ([^|]+) \|", manual, re.MULTILINE):
            there = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
            yield from (f"sql {table}.{name}" for name in there if f"`{name}`" in shown)
