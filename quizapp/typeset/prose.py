"""Recognises text with no markup, which most cards are, so that it needs no parser."""

import re

_INLINE_MARKUP = re.compile(r"[\\`*$]|~~|(?<!_)__?(?!_)|\]\(|&#?\w+;")
_BLOCK_MARKUP = re.compile(r"^[ \t]|^[-+=>#]|^\d+[.)]|[ \t]$|\|", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +(?!of )[^\s#]")


def is_lone_line(markdown: str) -> bool:
    """One line makes no list, quote or rule: `- 3`, `> 5` and `# of trials` mean what they say."""
    text = markdown.strip()
    return "\n" not in text and not _HEADING.match(text)


def unmarked_paragraphs(markdown: str) -> list[str] | None:
    """Each paragraph as one line, or None if there may be markup."""
    if _INLINE_MARKUP.search(markdown):
        return None
    if is_lone_line(markdown):
        return [markdown.strip()]
    if _BLOCK_MARKUP.search(markdown):
        return None
    return [lines.replace("\n", " ") for lines in re.split(r"\n{2,}", markdown.strip())]
