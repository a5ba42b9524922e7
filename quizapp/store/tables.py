"""The schema. `events` is the truth; card state, totals and the deck index can be rebuilt."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

REVISION = "0001"

metadata = MetaData()
_ZERO = text("0")

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# A file or folder that was added to the library.
sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("path", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("url", Text),
    Column("bundled", Boolean, nullable=False),
)

# A deck without a source has left the library, and is kept for its history.
decks = Table(
    "decks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Integer),
    Column("position", Integer, nullable=False),
    Column("path", Text, nullable=False),
    Column("stamp", Text),
    Column("fault", Text),
    Column("name", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("description", Text),
    Column("size", Integer, nullable=False, server_default=_ZERO),
    Column("started", Boolean, nullable=False),
    Column("lesson_read", Boolean, nullable=False, server_default=_ZERO),
    Column("exam_day", Integer),
    Column("exam_minutes", Float),
    Column("macros", Text, nullable=False, server_default="{}"),
    Column("lesson", Text),
)

# A card without a position is in no file at present. Keys are never reused.
cards = Table(
    "cards",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("deck", Integer),
    Column("position", Integer),
    Column("line", Integer),
    Column("family", Integer),
    Column("problem", Boolean, nullable=False, server_default=_ZERO),
    Column("tags", Text, nullable=False, server_default=""),
    Column("due", Integer),
    Column("last_time", Integer),
    Column("last_day", Integer),
    Column("stability", Float),
    Column("fast", Float),
    Column("difficulty", Float),
    Column("reviews", Integer, nullable=False, server_default=_ZERO),
    Column("lapses", Integer, nullable=False, server_default=_ZERO),
    Column("seconds", Float),
    Column("suspended", Boolean, nullable=False, server_default=_ZERO),
    Column("flagged", Boolean, nullable=False, server_default=_ZERO),
    Column("buried_until", Integer, nullable=False, server_default=_ZERO),
    Column("corrected", Boolean, nullable=False, server_default=_ZERO),
    Index("cards_by_position", "deck", "position"),
    Index(
        "cards_by_due",
        *("deck", "due", "position", "suspended", "buried_until", "family", "last_day"),
    ),
    Index("cards_by_family", "family", sqlite_where=text("family IS NOT NULL")),
)

texts = Table(
    "texts",
    metadata,
    Column("card", Integer, primary_key=True),
    Column("facet", Integer, nullable=False),
    Column("entry", LargeBinary, nullable=False),
)

# A deck's searchable text in parts, one line a card, in the order of their positions.
haystacks = Table(
    "haystacks",
    metadata,
    Column("deck", Integer, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("keys", LargeBinary, nullable=False),
    Column("lines", LargeBinary, nullable=False),
)

aliases = Table(
    "aliases",
    metadata,
    Column("card", Integer, primary_key=True),
    Column("alias", Text, primary_key=True),
    sqlite_with_rowid=False,
)

events = Table(
    "events",
    metadata,
    Column("card", Integer, primary_key=True),
    Column("time", Integer, primary_key=True),
    Column("device", Integer, primary_key=True),
    Column("kind", Integer, nullable=False),
    Column("day", Integer, nullable=False),
    Column("value", Integer),
    Column("due", Integer),
    Column("duration", Integer),
    Column("mistake", Text),
    Column("detail", Text),
    Index("events_by_mistake", "mistake", sqlite_where=text("mistake IS NOT NULL")),
    sqlite_with_rowid=False,
)

# What was done on this machine and can still be undone, latest last.
actions = Table(
    "actions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("label", Text, nullable=False),
    Column("targets", Text, nullable=False),
)

# Cards with events or aliases that have not gone to the sync folder.
unsent = Table("unsent", metadata, Column("card", Integer, primary_key=True))

# Other machines' news of cards that are not in this library yet.
strays = Table(
    "strays",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("parcel", LargeBinary, nullable=False),
)

totals = Table(
    "totals",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("deck", Integer, primary_key=True),
    Column("answers", Integer, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("introduced", Integer, nullable=False),
    Column("tested", Integer, nullable=False),
    Column("forgotten", Integer, nullable=False),
    Column("ms", Integer, nullable=False),
    Column("miss_ms", Integer, nullable=False),
    sqlite_with_rowid=False,
)
