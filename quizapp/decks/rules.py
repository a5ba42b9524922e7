"""Which keys make sense together on a card."""

from collections.abc import Iterator, Sequence

from quizapp.decks.cloze import ClozeError, blanks
from quizapp.decks.entries import Entry, Prompt
from quizapp.decks.faults import Finding

_ANSWER_KEYS = ("answer", "number", "formula")
_ONLY_WITH = {
    "distractors": ("answer", "number"),
    "variables": ("formula",),
    "unit": ("number", "formula"),
    "digits": ("number",),
    "decimals": ("number",),
    "tolerance": ("number",),
    "mistakes": (*_ANSWER_KEYS, "cloze"),
    "tests": (*_ANSWER_KEYS, "cloze"),
    "require": ("given",),
    "reverse": ("front",),
}
_KINDS = (
    "A card needs 'front' and 'back'; or 'cloze'; or 'question' with 'answer', 'number' "
    "or 'formula'; or 'parts'."
)


def conflicts(entry: Entry, written: Sequence[str]) -> Iterator[Finding]:
    """What is missing from an entry or out of place in it. `written` names the keys it has."""
    kinds = [key for key in ("front", "cloze", "question") if getattr(entry, key)]
    if len(kinds) > 1:
        message = f"A card has '{kinds[0]}' or '{kinds[1]}', not both. Is a '- ' missing?"
        yield Finding((kinds[1],), message)
    elif entry.front:
        yield from _flashcard(entry)
    elif entry.back is not None:
        yield Finding(("back",), "'back' goes with 'front'; a 'question' takes an 'answer'.")
    elif entry.cloze:
        yield from _cloze(entry, entry.cloze)
    elif entry.parts:
        yield from _parts(entry)
    elif entry.question:
        yield from _prompt(entry)
    else:
        yield Finding((), _KINDS)
    yield from _strays(entry, written)


def _flashcard(entry: Entry) -> Iterator[Finding]:
    if stray := _present(entry, (*_ANSWER_KEYS, "parts")):
        yield Finding((stray[0],), f"'{stray[0]}' goes with 'question'; a 'front' takes a 'back'.")
    elif entry.back is None:
        yield Finding((), "This card has a 'front' but no 'back'.")
    elif entry.reverse and not entry.back:
        yield Finding(("reverse",), "A card with an empty 'back' cannot be reversed.")


def _cloze(entry: Entry, text: str) -> Iterator[Finding]:
    for key in _present(entry, (*_ANSWER_KEYS, "parts", "given")):
        yield Finding((key,), f"A 'cloze' cannot have '{key}'. Use 'question' for that.")
    try:
        blanks(text)
    except ClozeError as error:
        yield Finding(("cloze",), str(error))


def _parts(entry: Entry) -> Iterator[Finding]:
    for key in _present(entry, _ANSWER_KEYS):
        yield Finding((key,), f"In a problem with 'parts', '{key}' belongs inside a part.")
    taken = set(entry.given)
    for index, part in enumerate(entry.parts):
        if part.name in taken:
            yield Finding(("parts", index, "name"), f"The name '{part.name}' is already in use.")
        taken.add(part.name)
        if not part.question:
            yield Finding(("parts", index), "This part needs a 'question'.")
        for finding in (*_prompt(part), *_strays(part, part.__struct_fields__)):
            yield finding.under("parts", index)


def _prompt(prompt: Prompt) -> Iterator[Finding]:
    keys = _present(prompt, _ANSWER_KEYS)
    if not keys:
        yield Finding((), "This 'question' needs an 'answer', a 'number' or a 'formula'.")
        return
    if len(keys) > 1:
        yield Finding((keys[1],), f"Give either '{keys[0]}' or '{keys[1]}', not both.")
    precision = [k for k in ("digits", "decimals", "tolerance") if getattr(prompt, k) is not None]
    if len(precision) > 1:
        yield Finding((precision[1],), f"Give either '{precision[0]}' or '{precision[1]}'.")
    for index, mistake in enumerate(prompt.mistakes):
        if _present(mistake, _ANSWER_KEYS) != keys[:1]:
            message = f"A mistake here needs '{keys[0]}:' with the wrong answer, as its card has."
            yield Finding(("mistakes", index), message)


def _strays(prompt: Prompt, written: Sequence[str]) -> Iterator[Finding]:
    for key in written:
        partners = _ONLY_WITH.get(key.lower())
        if partners and _present(prompt, [key.lower()]) and not _present(prompt, partners):
            wanted = " or ".join(f"'{partner}'" for partner in partners)
            yield Finding((key,), f"'{key}' only works beside {wanted}.")


def _present(keyed: object, keys: Sequence[str]) -> list[str]:
    return [key for key in keys if getattr(keyed, key, None)]
