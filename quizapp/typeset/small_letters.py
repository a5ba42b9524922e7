"""Unicode's raised and lowered characters. Many letters have none."""

from quizapp.typeset.highlight import END, START, without_highlights

_KEPT = {START: START, END: END}
_RAISED = _KEPT | dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHJKLMNRT⊤⊺∘*∗⋆′†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴶᴷᴸᴹᴺᴿᵀᵀᵀ°***′†",
        strict=True,
    )
)
_LOWERED = _KEPT | dict(
    zip("0123456789+−=()aehijklmnoprstuvx,", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ,", strict=True)
)
_ONLY_ALONE = set("∘*∗⋆")
_LONGEST_LOWERED_WORD = 2


def raised(text: str) -> str | None:
    """None if some character cannot be raised."""
    bare = without_highlights(text)
    if len(set(bare)) > 1 and not _ONLY_ALONE.isdisjoint(bare):
        return None
    return _translated(text, _RAISED)


def lowered(text: str) -> str | None:
    """None if some character cannot be lowered, or for a word, which reads badly that small."""
    bare = without_highlights(text)
    if bare.isalpha() and len(bare) > _LONGEST_LOWERED_WORD and bare != "ijk":
        return None
    return _translated(text, _LOWERED)


def _translated(text: str, table: dict[str, str]) -> str | None:
    return "".join(map(table.__getitem__, text)) if table.keys() >= set(text) else None
