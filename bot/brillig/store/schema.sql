CREATE TABLE IF NOT EXISTS conversations (
    id TEXT PRIMARY KEY,
    state BLOB,
    last INTEGER NOT NULL DEFAULT 0,
    born REAL,
    keep_until REAL NOT NULL,
    lease TEXT,
    lease_until REAL NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS conversations_by_expiry ON conversations (keep_until);

CREATE TABLE IF NOT EXISTS events (
    conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    id TEXT,
    body BLOB NOT NULL,
    PRIMARY KEY (conversation, number)
);
CREATE INDEX IF NOT EXISTS events_by_id ON events (conversation, id) WHERE id IS NOT NULL;
CREATE INDEX IF NOT EXISTS events_by_age ON events (at);

CREATE TABLE IF NOT EXISTS changes (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation TEXT NOT NULL UNIQUE,
    at REAL NOT NULL
);

-- Only the first job of a key has a `due`.
CREATE TABLE IF NOT EXISTS jobs (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    queue TEXT NOT NULL,
    key TEXT NOT NULL,
    payload BLOB NOT NULL,
    due REAL,
    attempts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS jobs_by_key ON jobs (queue, key, position);
CREATE INDEX IF NOT EXISTS jobs_by_due ON jobs (queue, due) WHERE due IS NOT NULL;

CREATE TABLE IF NOT EXISTS records (
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (collection, key)
);
CREATE INDEX IF NOT EXISTS records_by_key ON records (key);

CREATE TABLE IF NOT EXISTS signals (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL,
    at REAL NOT NULL
);
