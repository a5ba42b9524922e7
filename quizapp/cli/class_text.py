"""The class view as lines of text, and as a table. Names come last, so columns stay in line."""

from collections.abc import Iterator

from quizapp.exchange.classroom import IDLE_DAYS, Classroom, Standing, Student
from quizapp.exchange.haul import excerpt
from quizapp.phrases import counted
from quizapp.typeset.markdown import one_line

_MOST_TROUBLES = 8
_MOST_TOPICS = 8
_FIGURES = f"{'Seen':>5}{'Mastered':>10}{'Right':>7}"
_COLUMNS = "section student topic item cards seen mastered answers misses students last_studied"


def sections(title: str, room: Classroom) -> Iterator[tuple[str, list[str]]]:
    topics, students = room.topics, room.students
    shown = list(topics.values())[:_MOST_TOPICS] if len(topics) > 1 else []
    by_topic = [
        f"{f'T{number}':<4}{_figures(room.standing(students, places))}  {one_line(topic)}"
        for number, (topic, places) in enumerate(topics.items(), 1)
    ]
    yield f"{title}: {counted(len(students), 'student')}", [f"    {_FIGURES}  Topic", *by_topic]

    def row(student: Student) -> str:
        shares = (room.standing([student], places).mastery.share for places in shown)
        cells = "".join(f"{share:>5.0%}" for share in shares)
        return f"{_figures(room.standing([student]))} {cells}  {student.name}"

    numbers = "".join(f"{f'T{number + 1}':>5}" for number in range(len(shown)))
    yield "Mastery by student and topic", [f"{_FIGURES} {numbers}  Student", *map(row, students)]
    hardest = [
        f"{each.times:>4} of {each.answers:<4} missed  {excerpt(one_line(each.what), 56)}"
        for each in room.hardest()[:_MOST_TROUBLES]
    ]
    yield "Hardest cards", hardest
    mistakes = [
        f"{counted(each.students, 'student'):>12}, {each.times:>3} ×  {one_line(each.what)}"
        for each in room.mistakes()[:_MOST_TROUBLES]
    ]
    yield "Commonest mistakes", mistakes
    stopped = [
        f"last {each.last_studied or 'never'!s:<10}, reported {each.reported}  {each.name}"
        for each in room.stopped()
    ]
    yield f"Stopped studying: nothing in the {IDLE_DAYS} days to the latest report", stopped


def table(room: Classroom) -> Iterator[list[object]]:
    names, topics = _COLUMNS.split(), room.topics

    def row(section: str, standing: Standing | None = None, **cells: object) -> list[object]:
        if standing:
            cells |= {"seen": standing.seen, "answers": standing.answers, "misses": standing.misses}
            cells |= {"cards": standing.mastery.cards, "mastered": standing.mastery.mastered}
        return [section, *(cells.get(name, "") for name in names[1:])]

    yield list(names)
    for each in room.students:
        last = str(each.last_studied or "")
        yield row("student", room.standing([each]), student=each.name, last_studied=last)
    for topic, places in topics.items():
        yield row("topic", room.standing(room.students, places), topic=topic)
    for each in room.students:
        for topic, places in topics.items():
            standing = room.standing([each], places)
            yield row("student and topic", standing, student=each.name, topic=topic)
    for what, students, times, answers in room.hardest():
        yield row("card", item=one_line(what), students=students, misses=times, answers=answers)
    for what, students, times, _ in room.mistakes():
        yield row("mistake", item=one_line(what), students=students, misses=times)
    for each in room.stopped():
        yield row("stopped", student=each.name, last_studied=str(each.last_studied or ""))


def _figures(standing: Standing) -> str:
    right = f"{1 - standing.misses / standing.answers:.0%}" if standing.answers else "-"
    return (
        f"{standing.seen / standing.mastery.cards:>5.0%}{standing.mastery.share:>10.0%}{right:>7}"
    )
