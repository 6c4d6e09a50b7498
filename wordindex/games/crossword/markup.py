"""The markup of a crossword's texts, which is a little HTML. A tag that is not one of a few for type is only text."""

import html
import re

_TAG = re.compile(r"<(/?)(i|em|b|strong|u|s|sub|sup|br)\s*/?>", re.IGNORECASE)


def from_plain(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")


def to_plain(markup: str) -> str:
    return html.unescape(_TAG.sub(lambda tag: "\n" if tag[2].lower() == "br" else "", markup))


def has_styles(markup: str) -> bool:
    return any(tag[2].lower() != "br" for tag in _TAG.finditer(markup))


def to_html(markup: str) -> str:
    """HTML that is safe to put in a page: everything is escaped but those few tags, and each of them is closed."""
    pieces, opened, written = [], list[str](), 0
    for tag in _TAG.finditer(markup):
        pieces.append(html.escape(html.unescape(markup[written : tag.start()])))
        is_closing, name, written = bool(tag[1]), tag[2].lower(), tag.end()
        if name == "br":
            pieces.append("<br>")
        elif not is_closing:
            pieces.append(f"<{name}>")
            opened.append(name)
        elif opened[-1:] == [name]:
            pieces.append(f"</{opened.pop()}>")
    pieces.append(html.escape(html.unescape(markup[written:])))
    return "".join([*pieces, *(f"</{name}>" for name in reversed(opened))])
