"""quizapp's own colours. Textual's themes work too."""

from textual.theme import Theme

DARK = Theme(
    name="quizapp-dark",
    primary="#6ea8fe",
    secondary="#b49cf8",
    accent="#f2b866",
    success="#6fcf97",
    warning="#f2b866",
    error="#f27e7e",
    foreground="#dfe3ec",
    background="#14171f",
    surface="#1b1f2a",
    panel="#242a38",
    variables={
        "text-primary": "#8ab8ff",
        "text-muted": "#939bb0",
        "block-cursor-background": "#2d4068",
        "block-cursor-foreground": "#ffffff",
        "scrollbar": "#3a4358",
        "scrollbar-background": "#14171f",
    },
)

LIGHT = Theme(
    name="quizapp-light",
    dark=False,
    primary="#2559c4",
    secondary="#6f42c1",
    accent="#a85f00",
    success="#1a7f4b",
    warning="#b86e00",
    error="#c62f3b",
    foreground="#23272f",
    background="#fbfaf7",
    surface="#f1efe9",
    panel="#e6e3da",
    variables={
        "text-primary": "#1f4fb0",
        "text-success": "#14703f",
        "text-warning": "#935600",
        "text-error": "#b3202d",
        "text-muted": "#636a78",
        "block-cursor-background": "#d3e0fa",
        "block-cursor-foreground": "#10151f",
        "scrollbar": "#c5c1b5",
        "scrollbar-background": "#fbfaf7",
    },
)
