"""Split written maths into tokens, cutting glued letters such as `nxbar` into known names."""

import re
from collections.abc import Iterator
from functools import lru_cache

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.handwriting import tidy
from quizapp.algebra.tokens import DECIMAL, NUMBER, Token
from quizapp.suggest import did_you_mean

_CIRCULAR = ("sin", "cos", "tan", "sinh", "cosh", "tanh")
INVERSES = {name: f"a{name}" for name in _CIRCULAR}
_OPEN_FUNCTIONS = {
    **{name: name for name in (*_CIRCULAR, "cot", "sec", "csc", "coth", "sech", "csch")},
    **{name: name for name in ("sqrt", "cbrt", "exp", "log", "ln", "log10", "log2", "frac")},
    **{prefix + name: f"a{name}" for name in _CIRCULAR for prefix in ("a", "ar", "arc")},
    "cosec": "csc",
    "dfrac": "frac",
    "tfrac": "frac",
}
_BRACKETED_FUNCTIONS = {
    **{name: name for name in ("abs", "floor", "ceil", "min", "max", "sign", "root", "erf")},
    **dict.fromkeys(("binomial", "binom", "dbinom", "tbinom", "choose", "comb", "ncr"), "binomial"),
    "factorial": "factorial",
    "fact": "factorial",
    "gamma": "gamma",
    "sgn": "sign",
    "pow": "^",
}
_FUNCTIONS = _OPEN_FUNCTIONS | _BRACKETED_FUNCTIONS

_Spelling = tuple[re.Pattern[str], Token]
_BUILT_IN: list[_Spelling] = [
    (re.compile(pattern), token)
    for pattern, token in (
        ("pi|Pi|PI", Token("constant", "pi")),
        ("e", Token("constant", "e")),
        (r"C(?=\()", Token("function", "binomial")),
        (r"C(?= ?\w)|choose(?= ?\w)", Token("sign", "choose")),
    )
]
_OPERAND = re.compile(r" ?[\w.({\[|^-]")
_BRACKET = re.compile(r" ?[({\[]")
_NUMBER = re.compile(NUMBER)
_DECIMAL = re.compile(DECIMAL)
_WORD = re.compile(r"[^\W\d_][^\W_]*(?:_(?:\{\w+\}|[^\W_]+))*")
_MOST_GLUED = 40


def tokenize(text: str, variables: tuple[str, ...], *, lone_e: bool = False) -> list[Token]:
    """Read text that `tidy` has been over. With `lone_e`, or a variable e, 2e-1 is no number."""
    numeral = _DECIMAL if lone_e or "e" in variables else _NUMBER
    spellings = _spellings(variables)
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        if number := numeral.match(text, position):
            tokens.append(Token("number", number[0]))
            position = number.end()
        elif word := _WORD.match(text, position):
            cut = _cut(text, position, spellings, set(), _MOST_GLUED)
            if not cut:
                raise _unknown(word[0], variables)
            position = cut[0]
            tokens += cut[1]
        else:
            tokens += [Token("sign", text[position])] if text[position] != " " else []
            position += 1
    return tokens


def is_known(word: str, variables: tuple[str, ...]) -> bool:
    """Whether the word is maths rather than prose."""
    cut = _cut(word + "(", 0, _spellings(variables), set(), _MOST_GLUED)
    return cut is not None


def words_as_variables(text: str, known: tuple[str, ...]) -> tuple[str, ...]:
    """The further variables of a formula that lists none: each word that means nothing else."""
    text = re.sub(rf"(?<![\w.]){NUMBER}|\blog_|\bchoose\b|\bC(?=\(.*,)", " ", text)
    text = re.sub(r"\bDelta (?=[A-Za-z])", "Δ", text)
    words = dict.fromkeys(
        re.sub("[{}]", "", word[0])
        for word in _WORD.finditer(text)
        if word[0] not in ("e", "pi") and not _is_call(word[0], text, word.end())
    )
    found = list(known)
    for word in sorted(words, key=len):
        respelled = any(_pattern(name).fullmatch(word) for name in found)
        glued = len(word) == 2 and word[0] != word[1] and set(word) <= set(found)
        if not respelled and not glued:
            found.append(word)
    return tuple(found[len(known) :])


def _is_call(word: str, text: str, end: int) -> bool:
    follower = _BRACKET if word.lower() in _BRACKETED_FUNCTIONS else _OPERAND
    return word.lower() in _FUNCTIONS and bool(follower.match(text, end))


@lru_cache(maxsize=256)
def _spellings(variables: tuple[str, ...]) -> list[_Spelling]:
    """The question's own names come first, so that they win a tie with `e` or `gamma`."""
    exactly = [(re.compile(re.escape(name)), Token("name", name)) for name in variables]
    respelled = [(_pattern(name), Token("name", name)) for name in variables]
    # Textbooks write the sample mean with a capital as often as without.
    means = [(re.compile(p.pattern, re.I), token) for p, token in respelled if "bar" in p.pattern]
    return exactly + respelled + means + _BUILT_IN


def _pattern(name: str) -> re.Pattern[str]:
    """Every way to write one name: `mu0`, `mu_0`, `mu_{0}`; `xbar`, `x_bar`, `x-bar`."""
    head, *rest = re.findall(r" ?[^\W\d_]+|\d+|'", tidy(name)) or [name]
    if accented := re.fullmatch(r"(.+)(bar|hat|tilde|dot)", head):
        head, rest = accented[1], [accented[2], *rest]
    pattern = re.escape(head)
    for part in rest:
        gap = "[-_ ]?" if part in ("bar", "hat", "tilde", "dot") or part[0] == " " else "_?"
        text = re.escape(part.strip())
        pattern += rf"(?:{gap}{text}|_\{{{text} ?\}}|_\({text}\))"
    return re.compile(pattern)


def _candidates(text: str, start: int, spellings: list[_Spelling]) -> Iterator[tuple[int, Token]]:
    for pattern, token in spellings:
        # A digit after a name could be a power, a factor or a subscript.
        match = pattern.match(text, start)
        if match and (token.kind == "sign" or not text[match.end() : match.end() + 1].isdigit()):
            yield match.end(), token
    for end in range(start + 2, min(start + 10, len(text))):
        if _is_call(text[start:end], text, end) and not text[end - 1 : end + 1].isdigit():
            yield end, Token("function", _FUNCTIONS[text[start:end].lower()])


def _cut(
    text: str, start: int, spellings: list[_Spelling], failed: set[int], most: int
) -> tuple[int, list[Token]] | None:
    """Cut one run of letters into tokens, longest first, going back from dead ends."""
    if start in failed or not most:
        return None
    for end, token in sorted(_candidates(text, start, spellings), key=lambda found: -found[0]):
        following = text[end : end + 1]
        if following == "_" and token.text != "log":
            continue
        if not following.isalpha():
            return end, [token]
        if rest := _cut(text, end, spellings, failed, most - 1):
            return rest[0], [token, *rest[1]]
    failed.add(start)
    return None


def _unknown(word: str, variables: tuple[str, ...]) -> ExpressionError:
    if word.lower() in _FUNCTIONS and word.lower() != "gamma":
        return ExpressionError(f"'{word}' needs a value in brackets after it.")
    if not variables:
        return ExpressionError(f"'{word}' is not a number.")
    if (match := re.fullmatch(r"(\D+)(\d+)", word)) and match[1] in variables:
        return ExpressionError(f"Write {match[1]}^{match[2]} or {match[2]}{match[1]}.")
    guess = did_you_mean(word, [*variables, *(_FUNCTIONS if len(word) > 2 else ())])
    usable = f" Use {', '.join(sorted(variables, key=str.lower))}."
    return ExpressionError(f"'{word}' is not a name here.{guess or usable}")
