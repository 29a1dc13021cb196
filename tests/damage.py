"""Seeded accidents to a data file."""

import sqlite3
from contextlib import closing

TABLES = ("settings", "lessons", "journals", "games", "seats", "people", "attempts", "sprints")


def change_a_cell(path, rng):
    """One letter of it, or all of it for something of another type."""
    with closing(sqlite3.connect(path)) as connection, connection:
        triggers = connection.execute(
            "SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"
        ).fetchall()
        table = rng.choice(
            [t for t in TABLES if (t,) in connection.execute("SELECT name FROM sqlite_master")]
        )
        rows = connection.execute(f"SELECT * FROM {table}")
        columns, row = [each[0] for each in rows.description], rng.choice(rows.fetchall())
        place = rng.randrange(len(row))
        text = str(row[place]) or "x"
        at = rng.randrange(len(text))
        value = rng.choice(
            [f"{text[:at]}{rng.choice('x9}-')}{text[at + 1 :]}"] * 4 + ["", b"\xff", -7, 1e308]
        )
        for name, _ in triggers:
            connection.execute(f"DROP TRIGGER {name}")
        same = " AND ".join(f"{column} IS ?" for column in columns)
        connection.execute(
            f"UPDATE OR IGNORE {table} SET {columns[place]} = ? WHERE {same}", (value, *row)
        )
        for _, sql in triggers:
            connection.execute(sql)


def flip_a_bit(path, rng):
    """Most of a page is empty, so the bit is in a byte that holds something."""
    data = bytearray(path.read_bytes())
    place = rng.choice([place for place, byte in enumerate(data) if byte])
    data[place] ^= 1 << rng.randrange(8)
    path.write_bytes(data)


def missing(found, sound):
    return [key for key, value in sound.items() if found.get(key) != value]
