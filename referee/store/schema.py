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
    # The copy that a fix left in the bin started at the very instant that its game did.
    """
    ALTER TABLE games ADD identity TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD set_aside INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD changes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE entries ADD said TEXT;
    ALTER TABLE entries ADD digest TEXT;
    ALTER TABLE entries ADD rolled INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_by_identity ON games (identity);
    CREATE INDEX games_by_start ON games (game, started);
    UPDATE games SET
        changes = max(played, CASE WHEN revision < 1e9 THEN revision - 1 ELSE 0 END),
        identity = 'old-' || coalesce((
            SELECT other.id FROM games AS other
            WHERE games.deleted AND games.started != round(games.started)
                AND other.game = games.game AND other.started = games.started
                AND other.setup = games.setup
            ORDER BY other.deleted > 0, other.updated DESC, other.id LIMIT 1
        ), id, '');
    UPDATE games SET set_aside = identity IS NOT 'old-' || id;
    CREATE TABLE drafts (
        device TEXT NOT NULL,
        subject TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (device, subject)
    );
    CREATE TABLE notes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        after INTEGER NOT NULL,
        device TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX notes_by_game ON notes (game);
    CREATE TABLE commits (count INTEGER NOT NULL);
    INSERT INTO commits VALUES (0);
    """,
    """
    CREATE TABLE pictures (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
    ALTER TABLE games ADD struck TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD undecided INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD seed TEXT NOT NULL DEFAULT '';
    UPDATE games SET seed = lower(hex(randomblob(16)));
    ALTER TABLE notes ADD passing INTEGER NOT NULL DEFAULT 0;
    """,
)
