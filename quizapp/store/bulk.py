"""Many rows at once, without SQLAlchemy's cost per row."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Table, column, func, select

Row = tuple[Any, ...]


def among(target: ColumnElement[Any], values: Iterable[int | str]) -> ColumnElement[bool]:
    """`target IN values`, for any number of values."""
    listed = func.json_each(json.dumps(list(values)))
    return target.in_(select(column("value")).select_from(listed))


def rows(connection: Connection, query: Executable, **values: object) -> list[Row]:
    """The driver's own tuples. Booleans come as 0 and 1."""
    with connection.execute(query, values) as result:
        return list(result.cursor.fetchall())


def insert(
    connection: Connection,
    table: Table,
    names: Sequence[str],
    values: Sequence[Row],
    on_conflict: str = "DO NOTHING",
) -> int:
    """Insert rows whose items follow `names`, and count those that changed something."""
    columns, marks = ", ".join(f'"{name}"' for name in names), ", ".join("?" * len(names))
    statement = f"INSERT INTO {table.name} ({columns}) VALUES ({marks}) ON CONFLICT {on_conflict}"
    return _run(connection, statement, values)


def put(connection: Connection, table: Table, names: Sequence[str], values: Sequence[Row]) -> None:
    """Insert rows, or set these columns of the row that has the key, which is named first."""
    changes = ", ".join(f'"{name}" = excluded."{name}"' for name in names[1:])
    insert(connection, table, names, values, f"DO UPDATE SET {changes}")


def _run(connection: Connection, statement: str, values: Sequence[Row]) -> int:
    if not values:
        return 0
    cursor = connection.connection.cursor()
    cursor.executemany(statement, values)
    return cursor.rowcount
