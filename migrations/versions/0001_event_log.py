"""The event log, the deck index and their caches."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "actions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("targets", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "aliases",
        sa.Column("card", sa.Integer(), nullable=False),
        sa.Column("alias", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("card", "alias"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "cards",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("deck", sa.Integer()),
        sa.Column("position", sa.Integer()),
        sa.Column("line", sa.Integer()),
        sa.Column("family", sa.Integer()),
        sa.Column("problem", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.Column("tags", sa.Text(), server_default="", nullable=False),
        sa.Column("due", sa.Integer()),
        sa.Column("last_time", sa.Integer()),
        sa.Column("last_day", sa.Integer()),
        sa.Column("stability", sa.Float()),
        sa.Column("fast", sa.Float()),
        sa.Column("difficulty", sa.Float()),
        sa.Column("reviews", sa.Integer(), server_default=sa.text("0"), nullable=False),
        sa.Column("lapses", sa.Integer(), server_default=sa.text("0"), nullable=False),
        sa.Column("seconds", sa.Float()),
        sa.Column("suspended", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.Column("flagged", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.Column("buried_until", sa.Integer(), server_default=sa.text("0"), nullable=False),
        sa.Column("corrected", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index(
        "cards_by_due",
        "cards",
        ["deck", "due", "position", "suspended", "buried_until", "family", "last_day"],
    )
    op.create_index(
        "cards_by_family", "cards", ["family"], sqlite_where=sa.text("family IS NOT NULL")
    )
    op.create_index("cards_by_position", "cards", ["deck", "position"])
    op.create_table(
        "decks",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("source", sa.Integer()),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Text()),
        sa.Column("fault", sa.Text()),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text()),
        sa.Column("size", sa.Integer(), server_default=sa.text("0"), nullable=False),
        sa.Column("started", sa.Boolean(), nullable=False),
        sa.Column("lesson_read", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.Column("exam_day", sa.Integer()),
        sa.Column("exam_minutes", sa.Float()),
        sa.Column("macros", sa.Text(), server_default="{}", nullable=False),
        sa.Column("lesson", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "events",
        sa.Column("card", sa.Integer(), nullable=False),
        sa.Column("time", sa.Integer(), nullable=False),
        sa.Column("device", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Integer(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("value", sa.Integer()),
        sa.Column("due", sa.Integer()),
        sa.Column("duration", sa.Integer()),
        sa.Column("mistake", sa.Text()),
        sa.Column("detail", sa.Text()),
        sa.PrimaryKeyConstraint("card", "time", "device"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "events_by_mistake", "events", ["mistake"], sqlite_where=sa.text("mistake IS NOT NULL")
    )
    op.create_table(
        "facts",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "haystacks",
        sa.Column("deck", sa.Integer(), nullable=False),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("keys", sa.LargeBinary(), nullable=False),
        sa.Column("lines", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("deck", "part"),
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("url", sa.Text()),
        sa.Column("bundled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "strays",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("parcel", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "unsent", sa.Column("card", sa.Integer(), nullable=False), sa.PrimaryKeyConstraint("card")
    )
    op.create_table(
        "texts",
        sa.Column("card", sa.Integer(), nullable=False),
        sa.Column("facet", sa.Integer(), nullable=False),
        sa.Column("entry", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("card"),
    )
    op.create_table(
        "totals",
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("deck", sa.Integer(), nullable=False),
        sa.Column("answers", sa.Integer(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("introduced", sa.Integer(), nullable=False),
        sa.Column("tested", sa.Integer(), nullable=False),
        sa.Column("forgotten", sa.Integer(), nullable=False),
        sa.Column("ms", sa.Integer(), nullable=False),
        sa.Column("miss_ms", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", "deck"),
        sqlite_with_rowid=False,
    )
