"""Small named values, kept as JSON."""

import json
from typing import Any

from sqlalchemy import Connection, select

from quizapp.store import bulk
from quizapp.store.tables import facts


def get(connection: Connection, name: str) -> Any:
    """The value, or None if it was never put."""
    stored = connection.scalar(select(facts.c.value).where(facts.c.name == name))
    return None if stored is None else json.loads(stored)


def put(connection: Connection, name: str, value: object) -> None:
    bulk.put(connection, facts, ("name", "value"), [(name, json.dumps(value))])
