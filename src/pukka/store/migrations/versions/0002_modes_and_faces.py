"""Each table's mode, people's faces, everyone who has been at a table, and Web Push."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

events = sa.table("events", *map(sa.column, ("table_id", "n", "kind")), sa.column("data", sa.JSON))
tables = sa.table("tables", sa.column("id"), sa.column("summary", sa.JSON))
members = sa.table(
    "members", *map(sa.column, ("table_id", "device")), sa.column("listed", sa.Boolean)
)
results = sa.table("results", sa.column("table_id"), sa.column("mode"))


def upgrade() -> None:
    op.add_column("profiles", sa.Column("face", sa.Text))
    op.add_column(
        "members", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("results", sa.Column("mode", sa.Text, nullable=False, server_default="solo"))
    op.drop_column("results", "counts")  # it only said that there were no marks
    op.create_index("ix_results_table_id", "results", ["table_id"])
    op.create_index("ix_games_table_id", "games", ["table_id"])
    op.create_table(
        "subscriptions",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, primary_key=True, index=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
    )
    op.create_table(
        "secrets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    connection = op.get_bind()
    for table, summary in connection.execute(sa.select(tables)).all():
        _upgrade_table(connection, table, summary)


def _upgrade_table(connection: sa.Connection, table: str, summary: Any) -> None:
    here = events.c.table_id == table
    about_seats = events.c.kind.in_(("open", "start", "join", "claim"))
    rows = connection.execute(sa.select(events).where(here, about_seats).order_by(events.c.n)).all()
    mode = _mode(rows[0].data, summary)
    for row in rows:
        if row.kind in ("open", "start"):
            data = row.data | {"mode": mode}
            connection.execute(events.update().where(here, events.c.n == row.n).values(data=data))
    summary |= {"mode": mode}
    connection.execute(tables.update().where(tables.c.id == table).values(summary=summary))
    connection.execute(results.update().where(results.c.table_id == table).values(mode=mode))
    listed = connection.scalars(sa.select(members.c.device).where(members.c.table_id == table))
    devices = {rows[0].data["host"][1], *(row.data.get("device") for row in rows)}
    for device in devices - {None, *listed}:
        connection.execute(members.insert().values(table_id=table, device=device, listed=False))


def _mode(opened: Any, summary: Any) -> str:
    tag = opened["given"]["tag"] or ""
    if tag.startswith("challenge:"):
        return "challenge"
    if tag or "replayed" in opened["given"]["marks"]:
        return "practice"
    alone = sum(seat["bot"] is None for seat in opened["seats"]) == 1
    return "solo" if alone and summary["solo"] else "family"
