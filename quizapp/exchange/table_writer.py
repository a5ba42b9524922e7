"""Export cards as a table of fronts and backs, in Markdown."""

from quizapp.exchange.haul import Remarks
from quizapp.exchange.shipment import Order, Shipment, mention
from quizapp.exchange.spreadsheet import MARKDOWN, as_csv
from quizapp.exchange.versions import front_and_back
from quizapp.phrases import counted
from quizapp.typeset import markdown
from quizapp.typeset.highlight import without_highlights


def ship(order: Order) -> Shipment:
    rows, remarks = [("front", "back", "hint", "tags", "markup")], Remarks()
    for chosen, questions in order.drawn():
        tags = _listed(chosen.card.entry.tags)
        for question in questions:
            front, back = map(without_highlights, front_and_back(question))
            rows.append((front, back, question.hint or "", tags, MARKDOWN))
        if markdown.media(front) or markdown.media(back):
            remarks.add("A table holds the links to media, but not the files", mention(chosen))
    return Shipment(as_csv(rows), counted(len(rows) - 1, "card"), remarks)


def _listed(tags: tuple[str, ...]) -> str:
    """Commas appear only if a tag has spaces, and then even after a lone one."""
    if any(" " in tag for tag in tags):
        return "".join(f"{tag}, " for tag in tags).strip()
    return " ".join(tags)
