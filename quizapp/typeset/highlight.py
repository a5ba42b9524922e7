"""Marks a stretch of Markdown to stand out, even mid-word, in code or inside a formula."""

import re

# Unicode reserves noncharacters for a program's own use, so no real text holds them.
START = "\ufdd0"
END = "\ufdd1"

_FENCED_BLOCK = re.compile(r"((?:```|~~~|\$\$)[\w ]*\n)(.*)(\n(?:```|~~~|\$\$)\s*)", re.DOTALL)


def highlight(markdown: str) -> str:
    """The same Markdown, which now renders with the role HIGHLIGHT."""
    if block := _FENCED_BLOCK.fullmatch(markdown):  # A fence must stay first on its line.
        return f"{block[1]}{START}{block[2]}{END}{block[3]}"
    return f"{START}{markdown}{END}"


def without_highlights(text: str) -> str:
    return text.replace(START, "").replace(END, "")
