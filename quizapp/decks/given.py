"""Values under `given` as expression source, whichever way YAML read them."""

from collections.abc import Collection, Mapping

from quizapp.decks.faults import Finding, KeyPath
from quizapp.decks.yaml_tree import Node, Quoted
from quizapp.errors import QuizappError


def given_sources(
    nodes: Mapping[str, Node], keys: KeyPath, findings: list[Finding]
) -> dict[str, str]:
    sources: dict[str, str] = {}
    for name, node in nodes.items():
        source = _source(node, sources)
        if not source:
            message = f"'{name}' needs a number, a list or an expression such as integer(1, 9)."
            findings.append(Finding((*keys, name), message))
        sources[name] = source or "0"
    return sources


def _source(node: Node, known: Collection[str]) -> str | None:
    if isinstance(node, dict):
        return None
    if isinstance(node, list):
        items = [_string(item) if isinstance(item, Quoted) else _source(item, ()) for item in node]
        return f"[{', '.join(map(str, items))}]" if all(items) else None
    if isinstance(node, Quoted) and not _is_expression(node, known):
        return _string(node)
    return str(node)


def _string(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'


def _is_expression(text: str, known: Collection[str]) -> bool:
    """Quotes make a string, unless they only shield a call or a formula from YAML."""
    from quizapp.algebra.evaluate import check_names
    from quizapp.algebra.parser import parse
    from quizapp.algebra.tree import names

    try:
        node = parse(text)
        check_names(node, known)
    except QuizappError:
        return False
    return not text.isidentifier() and (bool(names(node)) or any(mark in text for mark in "([\"'"))
