"""The grammar of expressions. `written.py` extends it to maths as people write it."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_EXPONENT, MAX_NESTING
from quizapp.algebra.tokens import END, Token, tokenize
from quizapp.algebra.tree import Name, Node, Number, String, apply
from quizapp.algebra.values import bounded

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
BRACKETS = {"(": ")", "[": "]", "{": "}"}


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    """Read an author's expression."""
    return Parser(tokenize(text)).read()


def numeral(text: str) -> Number:
    """The exact value of a decimal such as 0.07 or 6.02e23."""
    exponent = text.lower().partition("e")[2]
    if exponent and abs(int(exponent)) > MAX_EXPONENT:
        raise LimitError(f"A number's exponent can be at most {MAX_EXPONENT}.")
    value = bounded(Fraction(text))
    if isinstance(value, float):
        raise LimitError("A number here has too many digits.")
    return Number(value, text)


class Parser:
    """Recursive descent, with one method for each level of binding, loosest first."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = [*tokens, END]
        self.position = 0
        self.nesting = 0

    def read(self) -> Node:
        if self.next is END:
            raise ExpressionError("The expression is empty.")
        node = self.expression()
        if self.next is not END:
            raise self.unexpected()
        return node

    def expression(self) -> Node:
        return self.chain(self.conjunction, "or")

    def conjunction(self) -> Node:
        return self.chain(self.denial, "and")

    def denial(self) -> Node:
        return apply("not", self.nested(self.denial)) if self.take("not") else self.comparison()

    def comparison(self) -> Node:
        """`0 < p < 1` means both comparisons."""
        node = left = self.sum()
        while sign := self.take(*COMPARISONS):
            right = self.sum()
            link = apply(sign, left, right)
            node, left = link if node is left else apply("and", node, link), right
        return node

    def sum(self) -> Node:
        return self.chain(self.product, "+", "-")

    def product(self) -> Node:
        return self.chain(self.signed, "*", "/")

    def signed(self) -> Node:
        if sign := self.take("-", "+"):
            operand = self.nested(self.signed)
            return apply("-x", operand) if sign == "-" else operand
        return self.power()

    def power(self) -> Node:
        base = self.suffixed()
        return apply("^", base, self.nested(self.signed)) if self.take("^") else base

    def suffixed(self) -> Node:
        node = self.atom()
        while sign := self.take("!", "["):
            node = apply("factorial", node) if sign == "!" else apply("x[]", node, self.inside("["))
        return node

    def atom(self) -> Node:
        if self.take("("):
            return self.inside("(")
        if self.take("["):
            return apply("[]", *self.items("["))
        token = self.next
        if token.kind in ("sign", "end"):
            raise self.missing_value()
        self.position += 1
        if token.kind == "number":
            return numeral(token.text)
        if token.kind == "string":
            return String(token.text)
        return apply(token.text, *self.items("(")) if self.take("(") else Name(token.text)

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def at(self, *signs: str) -> bool:
        return self.next.kind == "sign" and self.next.text in signs

    def take(self, *signs: str) -> str | None:
        """Step past the next token if it is one of these signs."""
        if not self.at(*signs):
            return None
        self.position += 1
        return self.tokens[self.position - 1].text

    def chain(self, operand: Callable[[], Node], *signs: str) -> Node:
        node = operand()
        while sign := self.take(*signs):
            node = apply(sign, node, operand())
        return node

    def nested(self, rule: Callable[[], Node]) -> Node:
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise LimitError(f"This is nested more than {MAX_NESTING} levels deep.")
        node = rule()
        self.nesting -= 1
        return node

    def inside(self, opener: str) -> Node:
        node = self.nested(self.expression)
        self.close(opener)
        return node

    def items(self, opener: str) -> list[Node]:
        items = []
        while not self.at(BRACKETS[opener]):
            items.append(self.nested(self.expression))
            if not self.take(","):
                break
        self.close(opener)
        return items

    def close(self, opener: str) -> None:
        if self.take(BRACKETS.get(opener, opener)):
            return
        if self.next is END or self.at(*BRACKETS.values()):
            raise ExpressionError(f"A '{opener}' is never closed.")
        raise self.unexpected()

    def missing_value(self) -> ExpressionError:
        if self.position:
            before = self.tokens[self.position - 1].text
            return ExpressionError(f"A value is missing after {before!r}.")
        return ExpressionError(f"An expression cannot start with {self.next.text!r}.")

    def unexpected(self) -> ExpressionError:
        before, text = self.tokens[self.position - 1].text, self.next.text
        if self.at(*BRACKETS.values()):
            return ExpressionError(f"A '{text}' closes nothing.")
        if self.at(","):
            return ExpressionError("A comma cannot go here. Write numbers like 1234.5.")
        if self.next.kind == "sign" and text != "(":
            return ExpressionError(f"{text!r} cannot be used here.")
        return ExpressionError(
            f"An operator is missing between {before!r} and {text!r}. Write * to multiply."
        )
