"""HTML to Markdown, adjusted so that the result reads as the page looked."""

import re
import unicodedata
import warnings
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from quizapp.exchange import plain
from quizapp.exchange.anki.clozes import CLOSE, HINT, OPEN
from quizapp.exchange.media import Media
from quizapp.exchange.plain import BREAK

_NEVER_SHOWN = {"script", "style", "svg", "head", "title", "button", "template", "dialog", "rp"}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BOLD_STYLE = re.compile(r"font-weight\s*:\s*(bold|[6-9]00)", re.IGNORECASE)
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_LINE = re.compile(rf"^(\s*(?:[-*+] |\d+\. |> |#+ )*)([^\n]*?)([ {BREAK}]*)$", re.MULTILINE)

# Emphasis travels as markers, since asterisks work only between certain neighbours.
_BOLD, _ITALIC, _STRUCK = "\ufde0\ufde1", "\ufde2\ufde3", "\ufde4\ufde5"
_STARS = {_BOLD: "**", _ITALIC: "*", _STRUCK: "~~"}
_OPENERS, _CLOSERS = ("".join(markers) for markers in zip(*_STARS, strict=True))
_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(
    zip("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def convert(html: str, media: Media, hidden: str) -> str:
    marked = _Converter(media).convert_soup(visible(html, hidden))
    for pair, stars in _STARS.items():
        marked = _emphasised(marked, pair, stars)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m) +$", "", plain.settle(marked))).strip()


def visible(html: str, hidden: str) -> BeautifulSoup:
    """The page without the elements that a browser would not show before any script ran."""
    with warnings.catch_warnings(action="ignore"):  # It warns of text that looks like a URL.
        soup = BeautifulSoup(html, "html.parser")
    unseen = [tag for tag in soup.find_all(True) if _is_unseen(tag)]
    for tag in [*unseen, *(soup.select(hidden) if hidden else ())]:
        tag.extract()
    return soup


def _is_unseen(tag: Tag) -> bool:
    is_hidden = "hidden" in tag.attrs or _HIDING_STYLE.search(str(tag.get("style", "")))
    return tag.name in _NEVER_SHOWN or bool(is_hidden)


class _Converter(MarkdownConverter):
    def __init__(self, media: Media) -> None:
        super().__init__(heading_style="atx", bullets="-", table_infer_header=True)
        self._media = media

    def process_text(self, el: Any, parent_tags: set[str]) -> str:
        text: str = super().process_text(el, parent_tags)  # type: ignore[misc]
        if "pre" in parent_tags:
            return text.replace("\xa0", " ")
        starts_line = getattr(el.previous_sibling, "name", None) in ("br", "hr")
        return re.sub(r"\s+", " ", text.lstrip() if starts_line else text)

    def escape(self, text: str, parent_tags: set[str]) -> str:
        text = plain.escape_start(re.sub(r"\s+", " ", text))
        return text.replace("|", r"\|") if parent_tags & {"td", "th"} else text

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "pre" in parent_tags:
            return f"\n{text}"
        return f" {text}" if parent_tags & {"_inline", "_noformat"} else f"{BREAK}\n{text}"

    def convert_div(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "pre" in parent_tags:
            return text.removesuffix("\n") + "\n"
        text = text.strip()
        return f" {text} " if "_inline" in parent_tags else f"\n\n{text}\n\n"

    convert_center = convert_details = convert_summary = convert_dd = convert_dt = convert_div

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        target, label = str(el.get("href", "")), text.strip()
        if not (label and _WEB.match(target)) or "_noformat" in parent_tags:
            return text
        if re.search(rf"[\[\]\n{OPEN}{CLOSE}]", label) or label == target:
            return text
        return text.replace(label, f"[{label}]({quote(target, safe='%/:?=&#+,;@')})", 1)

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        source = el.get("src") or next((s["src"] for s in el.find_all("source", src=True)), "")
        return self._media.link(str(source), str(el.get("alt", ""))) if source else text

    convert_audio = convert_video = convert_img

    def convert_b(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _marked(text, _BOLD, parent_tags)

    def convert_i(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _marked(text, _ITALIC, parent_tags)

    def convert_s(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _marked(text, _STRUCK, parent_tags)

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        is_bold = _BOLD_STYLE.search(str(el.get("style", "")))
        return _marked(text, _BOLD, parent_tags) if is_bold else text

    convert_strong = convert_mark = convert_b
    convert_em = convert_u = convert_i
    convert_del = convert_strike = convert_s

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _script(text, _RAISED, "^")

    def convert_sub(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _script(text, _LOWERED, "_" if "_noformat" in parent_tags else r"\_")

    def convert_rt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"({text})"


def _script(text: str, small: dict[str, str], sign: str) -> str:
    text = text.strip()
    bare = re.sub("[\ufdd1\ufde0-\ufde5]", "", text)
    if all(character in small for character in bare):
        return "".join(small[character] for character in bare)
    if bare in ("st", "nd", "rd", "th", "®", "™"):
        return bare
    return sign + (text if len(bare) == 1 or bare.startswith("[") else f"({text})")


def _marked(text: str, pair: str, parent_tags: set[str]) -> str:
    """Emphasis cannot cross lines, and means nothing in code or around a table."""
    if "_noformat" in parent_tags or "```" in text or "\n|" in text:
        return text
    text = text.replace(pair[0], "").replace(pair[1], "")
    return _LINE.sub(lambda m: f"{m[1]}{pair[0]}{m[2]}{pair[1]}{m[3]}" if m[2] else m[0], text)


def _emphasised(marked: str, pair: str, stars: str) -> str:
    """Write the stars wherever Markdown would honour them, and drop the emphasis elsewhere."""

    def write(match: re.Match[str]) -> str:
        text, whole = match[1], match.string
        before = whole[max(0, match.start() - 3) : match.start()].rstrip(_OPENERS)[-1:]
        after = whole[match.end() : match.end() + 3].lstrip(_CLOSERS)[:1]
        splits_span = text.count(OPEN) != text.count(CLOSE) or text.count(HINT) > text.count(OPEN)
        # After a closing bracket, stars would read as multiplication.
        is_free = _is_edge(before) and _is_edge(after) and before not in tuple(")]}|")
        return f"{stars}{text}{stars}" if is_free and not splits_span else text

    marked = marked.replace(pair[::-1], "")
    return re.sub(f"{pair[0]}(.*?){pair[1]}", write, marked).translate(
        dict.fromkeys(map(ord, pair))
    )


def _is_edge(neighbour: str) -> bool:
    if not neighbour.strip():
        return True
    return (
        neighbour not in f"*~{_OPENERS}{_CLOSERS}" and unicodedata.category(neighbour)[0] in "PSC"
    )
