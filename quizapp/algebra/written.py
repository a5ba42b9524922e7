"""Maths as people write it: `2x(1 - x)`, `k log p`, `|x|`, `\\frac{k}{n}`."""

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.functions import find
from quizapp.algebra.handwriting import OVER, OVER_CHOOSE
from quizapp.algebra.parser import BRACKETS, Parser, numeral
from quizapp.algebra.tokens import Token
from quizapp.algebra.tree import Name, Node, apply, whole
from quizapp.algebra.vocabulary import INVERSES, tokenize

_MINUS_ONE = apply("-x", whole(1))


def read_written(text: str, variables: tuple[str, ...] = (), *, tight: bool = False) -> Node:
    """Read text that `tidy` has been over. The constants `e` and `pi` are not names here.

    `tight` gives the reading that a hurried writer may have meant: `1/2x` as `1/(2x)`,
    `e^-kt` as `e^(-kt)`, `√2g` as `√(2g)`, `2e-1` as `2*e - 1` and `log(x)^2` as `log(x^2)`.
    """
    return _WrittenParser(tokenize(text, variables, lone_e=tight), tight).read()


class _WrittenParser(Parser):
    def __init__(self, tokens: list[Token], tight: bool) -> None:
        super().__init__(tokens)
        self.tight = tight
        self.between_bars = False

    def expression(self) -> Node:
        node = self.sum()
        if sign := self.take(OVER, OVER_CHOOSE):
            return apply("/" if sign == OVER else "binomial", node, self.sum())
        return node

    def product(self) -> Node:
        node = self.signed()
        while True:
            if self.take("/"):
                node = apply("/", node, self.run() if self.tight else self.signed())
            elif self.take("*") or self.at_factor():
                node = apply("*", node, self.signed())
            else:
                return node

    def at_factor(self) -> bool:
        """Whether a value comes next with no sign before it. Two bare numbers never multiply."""
        if self.next.kind == "number":
            return self.tokens[self.position - 1].kind != "number"
        if self.at("|"):
            return not self.between_bars
        return self.next.kind not in ("sign", "end") or self.at(*BRACKETS)

    def run(self, *, plain: bool = False) -> Node:
        """Factors written side by side. `plain` stops at a bracket or a function."""
        node = self.signed()
        while self.next.kind in ("name", "constant") if plain else self.at_factor():
            node = apply("*", node, self.signed())
        return node

    def power(self) -> Node:
        base = self.suffixed()
        if self.take("choose"):
            return apply("binomial", base, self.suffixed())
        if not self.take("^"):
            return base
        greedy = self.tight and base == apply("e") and not self.at(*BRACKETS)
        return apply("^", base, self.nested(self.run if greedy else self.signed))

    def suffixed(self) -> Node:
        node = self.atom()
        if self.take("%"):
            return apply("/", node, whole(100))
        return apply("factorial", node) if self.take("!") else node

    def atom(self) -> Node:
        if opener := self.take(*BRACKETS, "|"):
            node = self.inside(opener)
            return apply("abs", node) if opener == "|" else node
        token = self.next
        if token.kind in ("sign", "end"):
            raise self.missing_value()
        self.position += 1
        if token.kind == "function":
            return self.nested(lambda: self.function(token.text))
        if token.kind == "constant":
            return apply(token.text)
        return numeral(token.text) if token.kind == "number" else Name(token.text)

    def inside(self, opener: str) -> Node:
        outer, self.between_bars = self.between_bars, opener == "|"
        node = super().inside(opener)
        self.between_bars = outer
        return node

    def function(self, name: str) -> Node:
        if name == "frac" or (name == "binomial" and self.at("{")):
            top, bottom = self.latex_argument(), self.latex_argument()
            return apply("/" if name == "frac" else name, top, bottom)
        if name in ("sqrt", "cbrt"):
            return self.root(name)
        base = [self.atom()] if name == "log" and self.take("_") else []
        exponent = self.exponent() if self.take("^") else None
        if exponent == _MINUS_ONE:
            if name not in INVERSES:
                raise ExpressionError(f"Write 1/{name}(x) or name the inverse function.")
            name, exponent = INVERSES[name], None
        arguments = self.arguments(name) + base
        find(name, len(arguments))
        call = apply(name, *arguments)
        return apply("^", call, exponent) if exponent else call

    def exponent(self) -> Node:
        return apply("-x", self.atom()) if self.take("-") else self.atom()

    def arguments(self, name: str) -> list[Node]:
        if self.tight and name in ("log", "ln") and self.at(*BRACKETS):
            return [self.power()]
        if opener := self.take(*BRACKETS):
            outer, self.between_bars = self.between_bars, False
            items = self.items(opener)
            self.between_bars = outer
            return items
        return [self.power() if self.at("|") else self.run(plain=True)]

    def root(self, name: str) -> Node:
        """The sign covers one value, so `√2x` is x times √2."""
        if self.take("["):
            inner = self.inside("[")
            if name == "sqrt" and self.at("{"):
                return apply("root", self.atom(), inner)
            return apply(name, inner)
        if self.at(*BRACKETS):
            return apply(name, self.atom())
        return apply(name, self.run(plain=True) if self.tight else self.signed())

    def latex_argument(self) -> Node:
        """A group or one character, so that `\\frac12` is a half."""
        kind, text = self.next
        if kind == "number" and len(text) > 1 and text.isdigit():
            self.tokens[self.position] = Token("number", text[1:])
            return numeral(text[0])
        return self.atom()

    def unexpected(self) -> ExpressionError:
        if self.at(","):
            return ExpressionError(
                "Give one answer. A comma goes only in a function that formulas know, such as max."
            )
        return super().unexpected()
