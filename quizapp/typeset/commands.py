"""The LaTeX commands that take arguments or change how the rest is read."""

import unicodedata
from dataclasses import replace

from quizapp.typeset.accents import ACCENT_COMMANDS, TEXT_ACCENTS
from quizapp.typeset.environments import environment, substack
from quizapp.typeset.formula import (
    Accented,
    Binomial,
    Boxed,
    Fenced,
    Fraction,
    Kind,
    Labelled,
    MalformedFormula,
    Root,
    Row,
    Scripts,
    Symbol,
    text_of,
)
from quizapp.typeset.highlight import END, START
from quizapp.typeset.reader import Command, Reader, stray
from quizapp.typeset.symbols import symbol
from quizapp.typeset.tokens import is_command, take_argument

_FONTS = {
    **dict.fromkeys(["mathbf", "boldsymbol", "pmb", "bold"], "BOLD"),
    **dict.fromkeys(["mathcal", "mathscr"], "SCRIPT"),
    **dict.fromkeys(["mathbb", "Bbb"], "DOUBLE-STRUCK"),
    **dict.fromkeys(["mathrm", "mathit", "mathsf", "mathtt", "mathnormal"], ""),
    "mathfrak": "FRAKTUR",
}
_FONT_SWITCHES = {"bf": "BOLD", "cal": "SCRIPT", "rm": "", "it": "", "sf": "", "tt": ""}
_KINDS = {
    "operatorname": Kind.FUNCTION,
    "mathop": Kind.OPERATOR,
    "mathrel": Kind.RELATION,
    "mathbin": Kind.BINARY,
}
_ARROWS = {"rightarrow": "⟶", "leftarrow": "⟵", "Rightarrow": "⟹", "rightleftharpoons": "⇌"}
_TEXT = "text textrm textit textbf textsf texttt textup textnormal emph mbox hbox"
_SIZES = " ".join(size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", *"lrm"))
_WITHOUT_EFFECT = """displaystyle textstyle scriptstyle scriptscriptstyle limits nolimits nonumber
    notag hline strut mathstrut allowbreak small large Large ! - /"""


def _fraction(reader: Reader, command: str) -> Row:
    shape = Binomial if command.endswith("binom") else Fraction
    return [shape(reader.argument(command), reader.argument(command))]


def _root(reader: Reader, command: str) -> Row:
    index = reader.optional_argument(command)
    return [Root(reader.argument(command), index)]


def _accent(reader: Reader, command: str) -> Row:
    name, body = ACCENT_COMMANDS[command], reader.argument(command)
    match body:
        # The hat of a whole β₁ is that of its β, but the mean of x² is not the square of x̄.
        case [Scripts(base, above=[]) as indexed] if name != "cancel":
            return [replace(indexed, base=Accented(name, [base]))]
    return [Accented(name, body)]


def _font(reader: Reader, command: str) -> Row:
    with reader.nested():
        reader.font = _FONTS[command[1:]]
        row = reader.argument(command)
    word = _word(row)
    is_name = word.isalpha() and len(word) > 1 and not _FONTS[command[1:]]
    return [Symbol(word, Kind.TEXT, highlighted=row[0].highlighted)] if is_name else row


def _switch_font(reader: Reader, command: str) -> Row:
    reader.font = _FONT_SWITCHES[command[1:]]
    return []


def _with_kind(reader: Reader, command: str) -> Row:
    kind = Kind.OPERATOR if reader.accept("*") else _KINDS[command[1:]]
    row = reader.argument(command)
    word = _word(row)
    return [Symbol(word, kind, highlighted=row[0].highlighted)] if word else row


def _word(row: Row) -> str:
    """The row as one string, if it is only symbols that are highlighted alike."""
    if all(isinstance(node, Symbol) and node.highlighted == row[0].highlighted for node in row):
        return "".join(map(text_of, row))
    return ""


def _arg(reader: Reader, _command: str) -> Row:
    """The limits of `arg max` go under both words."""
    if reader.peek() in (r"\max", r"\min"):
        return [Symbol(f"arg {reader.take()[1:]}", Kind.OPERATOR)]
    return [Symbol("arg", Kind.FUNCTION)]


def _text(reader: Reader, command: str) -> Row:
    reader.peek()
    reader.pending += ["}", *take_argument(reader.pending, command)[::-1]]
    row: Row = []
    depth = 1
    while depth:
        if not reader.pending:
            raise MalformedFormula(stray(""))
        token = reader.pending.pop()
        depth += (token == "{") - (token == "}")
        reader.note_highlight(token)
        if token in ("$", r"\("):
            row += reader.row()
            reader.expect(
                "$" if token == "$" else r"\)", f"the {token} in {command} is never closed"
            )
        elif token not in ("{", "}", START, END):
            _add_text(row, reader, token)
    return row


def _add_text(row: Row, reader: Reader, token: str) -> None:
    if token in TEXT_ACCENTS:
        text = unicodedata.normalize("NFC", reader.raw_argument(token) + TEXT_ACCENTS[token])
    elif not is_command(token):
        text = token.replace("~", " ")
    elif COMMANDS.get(token) in (_text, _font, _switch_font, _ignore):
        text = ""
    elif not (text := text_of(symbol(token))):
        reader.pending.append(token)
        row += reader.argument(token)
        return
    added = Symbol(text, Kind.TEXT, highlighted=reader.highlights > 0)
    if row and isinstance(row[-1], Symbol) and replace(row[-1], text=text) == added:
        row[-1].text += text
    else:
        row.append(added)


def _delimiter(reader: Reader, command: str) -> str:
    token = reader.take()
    found = None if token in ("", "{", "}") else symbol(token)
    if found is None or found.text.isalnum():
        raise MalformedFormula(rf"{command} needs a bracket after it, such as ( or \{{")
    return {".": "", "<": "⟨", ">": "⟩"}.get(found.text, found.text)


def _left(reader: Reader, command: str) -> Row:
    left = _delimiter(reader, command)
    with reader.nested():
        body = reader.row()
    reader.expect(r"\right", r"a \left has no matching \right")
    right = _delimiter(reader, r"\right")
    return [Fenced(left, body, right)] if left or right else body


def _middle(reader: Reader, command: str) -> Row:
    text = _delimiter(reader, command)
    return [Symbol(text, Kind.SLASH if text == "/" else Kind.RELATION)]


def _size(reader: Reader, _command: str) -> Row:
    reader.accept(".")
    return []


def _negation(reader: Reader, command: str) -> Row:
    word = _word(reader.argument(command))
    if len(word) != 1:
        raise MalformedFormula(r"\not needs one symbol after it")
    return [Symbol(unicodedata.normalize("NFC", word + "\u0338"), Kind.RELATION)]


def _label(reader: Reader, command: str) -> Row:
    label, body = reader.argument(command), reader.argument(command)
    below, above = (label, []) if command == r"\underset" else ([], label)
    match body:
        case [Symbol(text, Kind.FUNCTION | Kind.OPERATOR | Kind.TEXT)] if below and text.endswith(
            ("max", "min", "lim")
        ):
            return [Scripts(Symbol(text, Kind.OPERATOR), below)]
        case [Labelled(brace="") as inner] if not (
            (inner.below and below) or (inner.above and above)
        ):
            return [replace(inner, below=inner.below or below, above=inner.above or above)]
    return [Labelled(body, below, above)]


def _long_arrow(reader: Reader, command: str) -> Row:
    below = reader.optional_argument(command)
    arrow = Symbol(_ARROWS[command[2:]], Kind.RELATION)
    return [Labelled([arrow], below, reader.argument(command))]


def _brace(reader: Reader, command: str) -> Row:
    return [Labelled(reader.argument(command), brace=command[1:].removesuffix("brace"))]


def _boxed(reader: Reader, command: str) -> Row:
    return [Boxed(_text(reader, command) if command == r"\fbox" else reader.argument(command))]


def _contents(reader: Reader, command: str) -> Row:
    return reader.argument(command)


def _ignore(_reader: Reader, _command: str) -> Row:
    return []


def _drop_argument(reader: Reader, command: str) -> Row:
    reader.accept("*")
    reader.raw_argument(command)
    return [Symbol(" ", Kind.SPACE)] if command in (r"\hspace", r"\phantom", r"\hphantom") else []


def _named(names: str, command: Command) -> dict[str, Command]:
    return {f"\\{name}": command for name in names.split()}


COMMANDS: dict[str, Command] = {
    **dict.fromkeys(ACCENT_COMMANDS, _accent),
    **_named("frac dfrac tfrac cfrac binom dbinom tbinom", _fraction),
    **_named(" ".join(_FONTS), _font),
    **_named(" ".join(_FONT_SWITCHES), _switch_font),
    **_named(" ".join(_KINDS), _with_kind),
    **_named(" ".join(f"x{name}" for name in _ARROWS), _long_arrow),
    **_named(_TEXT, _text),
    **_named(_SIZES, _size),
    **_named(_WITHOUT_EFFECT, _ignore),
    **_named("color textcolor label hspace vspace phantom hphantom vphantom", _drop_argument),
    **_named("mathord smash mathclap", _contents),
    **_named("overset underset stackrel", _label),
    **_named("overbrace underbrace", _brace),
    **_named("boxed fbox", _boxed),
    r"\sqrt": _root,
    r"\arg": _arg,
    r"\left": _left,
    r"\middle": _middle,
    r"\not": _negation,
    r"\begin": environment,
    r"\substack": substack,
}
