"""A share of something, as a line."""

from textual.content import Content


def meter(share: float, width: int, style: str = "$primary") -> Content:
    """The filled part is heavier as well as coloured."""
    filled = round(min(max(share, 0), 1) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 20%"))
