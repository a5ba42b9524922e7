"""Whether a problem can be answered from its values as the question shows them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from quizapp.algebra.display import natural_places, show
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.rounding import to_places
from quizapp.algebra.tree import Apply, Name, Node, names
from quizapp.algebra.values import Value, exact, is_number
from quizapp.decks.entries import Entry
from quizapp.decks.faults import Finding
from quizapp.questions.inserts import template
from quizapp.questions.instance import Instance, is_drawn, prompts
from quizapp.questions.keys import NumberKey
from quizapp.questions.precision import accepts
from quizapp.questions.scope import expression
from quizapp.questions.substitution import replaced


class Fairness:
    """Reworks one entry's answers from the rounded values that its learner sees."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.computed = {
            name: expression(source, ())
            for name, source in entry.given.items()
            if not is_drawn(source)
        }
        questions = [entry.question, *(part.question for part in entry.parts)]
        inserts = (i.source for text in questions if text for i in template(text).inserts)
        nodes = {source: expression(source, ()) for source in inserts}
        self.shown = {s: node for s, node in nodes.items() if names(node) <= entry.given.keys()}
        self.rounded_by_author = {s: self._unrounded(node) for s, node in self.shown.items()}

    def findings(self, drawn: Instance) -> Iterator[Finding]:
        seen = self._seen_differently(drawn.given)
        if not seen:
            return
        stand_ins: dict[Node, Node] = {node: Name(f"<<{s}>>") for s, (node, _) in seen.items()}
        values = {**drawn.given, **{f"<<{s}>>": value for s, (_, value) in seen.items()}}
        with suppress(ExpressionError):
            for name, node in self.computed.items():
                values[name] = evaluate(replaced(node, stand_ins), values)
            for (prompt, path), key in zip(prompts(self.entry), drawn.keys, strict=True):
                if not isinstance(key, NumberKey):
                    continue
                found = evaluate(replaced(key.authored, stand_ins), values)
                values[getattr(prompt, "name", "answer")] = found
                if not key.distractors and not accepts(key.value, found, key.precision):
                    shown = " and ".join(f"<<{s}>> as {show(v)}" for s, (_, v) in seen.items())
                    message = (
                        f"The question shows {shown}, which leads to {show(found)}, but that is "
                        f"marked wrong against {key.written().text}. Round the value under 'given' "
                        "and work from that, or set a 'tolerance'."
                    )
                    yield Finding((*path, "question"), message)
                    return

    def _seen_differently(self, given: Mapping[str, Value]) -> dict[str, tuple[Node, Value]]:
        """By insert: the expression that the learner has only a rounding of, and that rounding."""
        seen = {}
        for source, node in self.shown.items():
            with suppress(ExpressionError):
                value = given[node.name] if isinstance(node, Name) else evaluate(node, given)
                if inner := self.rounded_by_author[source]:
                    seen[source] = inner, value
                elif (rounded := _as_shown(value)) != value:
                    seen[source] = node, rounded
        return seen

    def _unrounded(self, node: Node) -> Node | None:
        """What `round` was applied to, unless the question shows enough to work that out."""
        node = self.computed.get(node.name, node) if isinstance(node, Name) else node
        if isinstance(node, Apply) and node.operator == "round":
            return None if self._is_derivable(node.arguments[0]) else node.arguments[0]
        return None

    def _is_derivable(self, node: Node) -> bool:
        known = {shown.name for shown in self.shown.values() if isinstance(shown, Name)}
        for name, definition in self.computed.items():
            if names(definition) & self.entry.given.keys() <= known:
                known.add(name)
        return names(node) & self.entry.given.keys() <= known


def _as_shown(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_as_shown, value))
    if (isinstance(value, int) and abs(value) < 10**9) or not is_number(value):
        return value
    amount = exact(value)
    rounded = to_places(amount, natural_places(amount))
    return value if rounded == amount else rounded
