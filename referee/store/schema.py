"""The database's format. Version N is the first N steps; a released step is never edited."""

APPLICATION_ID = 0x46437274

STEPS: tuple[str, ...] = (
    """
    CREATE TABLE contents (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        setup TEXT NOT NULL,
        content TEXT NOT NULL REFERENCES contents,
        guided INTEGER NOT NULL,
        started REAL NOT NULL,
        deleted REAL NOT NULL,
        revision INTEGER NOT NULL,
        played INTEGER NOT NULL,
        updated REAL NOT NULL,
        finished INTEGER NOT NULL,
        secret INTEGER NOT NULL,
        summary TEXT NOT NULL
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
    CREATE TABLE preferences (name TEXT PRIMARY KEY, json TEXT NOT NULL);
    """,
)
