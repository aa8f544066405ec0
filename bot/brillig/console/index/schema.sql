CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS conversations (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    born REAL NOT NULL,
    last INTEGER NOT NULL,  -- the number of the last event that was read
    at REAL NOT NULL,
    day INTEGER NOT NULL    -- of the last turn
);
CREATE INDEX IF NOT EXISTS conversations_by_age ON conversations (at);

CREATE TABLE IF NOT EXISTS turns (
    id INTEGER PRIMARY KEY, -- rises with time
    conversation INTEGER NOT NULL,
    number INTEGER NOT NULL,
    hour INTEGER NOT NULL,  -- since 1970, on the bot's own clock
    text TEXT NOT NULL,
    outcome TEXT NOT NULL,
    language TEXT NOT NULL,
    speed INTEGER NOT NULL, -- a step of the latency histogram
    title TEXT NOT NULL,    -- of the answer
    opens INTEGER NOT NULL, -- whether it is the conversation's first of the day
    missed INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    question TEXT           -- for a gap
);
CREATE INDEX IF NOT EXISTS turns_by_conversation ON turns (conversation, number);
CREATE INDEX IF NOT EXISTS turns_by_question ON turns (question) WHERE question IS NOT NULL;

-- Text comes already cut into words, in any script, so the plainest tokenizer will do.
CREATE VIRTUAL TABLE IF NOT EXISTS search USING fts5 (words, tags, tokenize=ascii, columnsize=0);

CREATE TABLE IF NOT EXISTS counts (
    kind TEXT NOT NULL,
    hour INTEGER NOT NULL,
    key NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (kind, hour, key)
) WITHOUT ROWID;

-- Each wording that was missed or rated down.
CREATE TABLE IF NOT EXISTS questions (
    key TEXT PRIMARY KEY,
    asked INTEGER NOT NULL,
    down INTEGER NOT NULL,
    at REAL NOT NULL,
    topic TEXT NOT NULL,    -- the key of its topic's typical question
    spam INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS questions_by_topic ON questions (topic);
CREATE INDEX IF NOT EXISTS questions_by_age ON questions (at, topic, asked, down, spam);

CREATE TABLE IF NOT EXISTS vectors (
    key TEXT PRIMARY KEY REFERENCES questions ON DELETE CASCADE,
    encoder TEXT NOT NULL,
    vector BLOB NOT NULL
);
