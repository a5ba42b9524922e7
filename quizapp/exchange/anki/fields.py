"""What Anki shows for some HTML, as Markdown."""

import re
from html import unescape

from quizapp.exchange import plain
from quizapp.exchange.anki import latex
from quizapp.exchange.anki.clozes import MARKERS
from quizapp.exchange.media import Media
from quizapp.exchange.plain import STAND_IN

_NOT_PROSE = re.compile(
    r"(?P<literal><(pre|code|script|style)\b.*?(?:</\2>|\Z)|<(?!anki-mathjax)[a-zA-Z][^<>]*>)"
    r"|\[sound:(?P<sound>[^\[\]]+)\]|\[anki:tts[^\]]*\].*?\[/anki:tts\]"
    rf"|(?P<maths>{re.sub(r'[?]P<[a-z_]+>', '?:', latex.MATHS.pattern)})",
    re.DOTALL,
)
_LINE_BREAK = re.compile(r"<br ?/?>")
_NUMERIC_ENTITY = re.compile(r"&#(?:[xX][0-9a-fA-F]+|[0-9]+);?")
_TAG = re.compile(r"<[a-zA-Z/!?]")
_DIGITS = r"(\d{0,30}+(?:[.,]\d{1,30}+){0,9}+)"
_PLACE = re.compile(rf"{_DIGITS}{STAND_IN}(\d+){STAND_IN}{_DIGITS}")


def to_markdown(html: str, media: Media, hidden: str = "") -> str:
    """`hidden` is a CSS selector for the elements that the note type's style does not show."""
    html = html.strip()
    if "<" not in html and "  " not in html and plain.is_ordinary(html):
        return html
    html = _NUMERIC_ENTITY.sub(_unless_control, html)
    kept: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if match["literal"]:
            return match[0]
        if match["sound"]:
            kept.append(media.link(unescape(match["sound"])))
        elif maths := latex.MATHS.fullmatch(match[0]):
            kept.append(latex.dollars(maths))
        else:
            return ""
        return kept[-1] and f"{STAND_IN}{len(kept) - 1}{STAND_IN}"

    html = _NOT_PROSE.sub(set_aside, latex.DOCUMENT.sub(latex.document_html, html))
    lines = _LINE_BREAK.split(html)
    if any(map(_TAG.search, lines)):
        from quizapp.exchange.anki.markup import convert  # Slow to import, and slow to run.

        markdown = convert(html, media, hidden)
    else:
        markdown = plain.from_lines([" ".join(unescape(line).split()) for line in lines])
    return _restored(markdown, kept) if kept else markdown


def to_text(html: str) -> str:
    """The characters alone, as Anki compares them with a typed answer."""
    html = _NUMERIC_ENTITY.sub(_unless_control, html)
    html = re.sub(r"\[sound:[^\[\]]+\]|<br ?/?>|</?div>", " ", html)
    return " ".join(unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", html)).split())


def _unless_control(entity: re.Match[str]) -> str:
    is_text = len(entity[0]) < 16 and plain.CONTROL.sub("", unescape(entity[0]))
    return entity[0] if is_text else ""


def _restored(markdown: str, kept: list[str]) -> str:
    def restore(place: re.Match[str]) -> str:
        before, text, after = place[1], kept[int(place[2])], place[3]
        if not text.startswith("$") or not (before or after):
            return before + text + after
        # A dollar next to a digit would read as money.
        fence = "$$" if text.startswith("$$") else "$"
        inside = text[len(fence) : -len(fence)]
        return f"{fence}{before}{before and '{}'}{inside}{after and '{}'}{after}{fence}"

    markers = MARKERS.pattern[1:-1]
    # Two formulas side by side would make a $$, and a digit beyond a span's edge is as near.
    markdown = re.sub(rf"(\d{STAND_IN}{markers}*)(?={STAND_IN}\d)", r"\1 ", markdown)
    return _PLACE.sub(restore, markdown)
