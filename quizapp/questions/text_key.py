"""Builds the key to a question answered in words, or by choosing among words."""

from quizapp.decks.entries import Prompt
from quizapp.questions.keys import Foreseen, TextKey, foreseen
from quizapp.questions.scope import Scope


def text_key(prompt: Prompt, scope: Scope) -> TextKey:
    answers = tuple(scope.fill(text, ("answer", i)) for i, text in enumerate(prompt.answer))
    strict = prompt.spelling == "strict"
    # Redrawing to spare a fixed text would only stop that text from ever being the answer.
    clashes = 0
    distractors: dict[int, str] = {}
    for position, source in enumerate(prompt.distractors):
        text = scope.fill(source, ("distractors", position))
        if text not in answers and text not in distractors.values():
            distractors[position] = text
        elif scope.is_problem:
            clashes += "<<" in source
    mistakes: list[Foreseen[tuple[str, ...]]] = []
    for position, mistake in enumerate(prompt.mistakes):
        keys = ("mistakes", position, "answer")
        texts = tuple(scope.fill(text, keys) for text in mistake.answer)
        taken = [*answers, *(text for earlier in mistakes for text in earlier.value)]
        if not scope.is_problem or not _all_among(texts, taken, strict):
            mistakes.append(foreseen(texts, mistake, position))
        else:
            clashes += any("<<" in text for text in mistake.answer)
    unique = tuple(dict.fromkeys(answers))
    return TextKey(unique, strict, tuple(mistakes), distractors=distractors, clashes=clashes)


def _all_among(texts: tuple[str, ...], taken: list[str], strict: bool) -> bool:
    from quizapp.questions.wording import essence

    same = str if strict else essence
    return set(map(same, texts)) <= set(map(same, taken))
