"""The database's format. Version N is the first N steps; a released step is never edited."""

APPLICATION_ID = 0x46437274

STEPS = (
    """
    CREATE TABLE contents (hash TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        setup TEXT NOT NULL,
        content TEXT NOT NULL REFERENCES contents,
        guided INTEGER NOT NULL,
        started REAL NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0,
        played INTEGER NOT NULL DEFAULT 0,
        updated REAL NOT NULL DEFAULT 0,
        finished INTEGER NOT NULL DEFAULT 0,
        secret INTEGER NOT NULL DEFAULT 0,
        summary TEXT NOT NULL DEFAULT ''
    );
    CREATE INDEX games_by_shelf ON games (deleted, finished, updated);
    CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        moves TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE guests (
        device TEXT PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        watching INTEGER NOT NULL DEFAULT 0,
        UNIQUE (game, seat)
    );
    CREATE TABLE names (name TEXT PRIMARY KEY, used REAL NOT NULL);
    CREATE INDEX names_by_use ON names (used);
    CREATE TABLE preferences (name TEXT PRIMARY KEY, json TEXT NOT NULL);
    """,
)
VERSION = len(STEPS)
