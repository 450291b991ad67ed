-- One text serves both databases: for SQLite, BYTEA is replaced by BLOB. A migration that has been released never changes.
-- No column is ever NULL, a flag is 0 or 1, and a moment is milliseconds since 1970.

CREATE TABLE players (
    id BIGINT NOT NULL PRIMARY KEY,
    token_hash BYTEA NOT NULL,
    name TEXT NOT NULL,
    -- The name in small letters. Neither database folds every script by itself.
    search TEXT NOT NULL,
    is_banned BIGINT NOT NULL
);
CREATE INDEX banned_players ON players (id) WHERE is_banned = 1;

-- The times that were driven on the server's clock are a board of their own.
CREATE TABLE boards (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    is_live BIGINT NOT NULL,
    venue TEXT NOT NULL
);
CREATE INDEX boards_by_venue ON boards (venue, name);

-- Each player's best on each board. A banned player's are not listed.
CREATE TABLE times (
    board BIGINT NOT NULL,
    player BIGINT NOT NULL,
    milliseconds BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    car TEXT NOT NULL,
    is_live BIGINT NOT NULL,
    is_listed BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX times_in_order ON times (board, milliseconds, sent_at, player) WHERE is_listed = 1;

CREATE TABLE replays (
    board BIGINT NOT NULL,
    player BIGINT NOT NULL,
    replay BYTEA NOT NULL,
    PRIMARY KEY (player, board)
);

-- How many listed times fall in each bucket of a board, at four sizes of bucket. It follows from `times`.
CREATE TABLE tallies (
    board BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    entrants BIGINT NOT NULL,
    PRIMARY KEY (board, bucket)
);

-- What copies are found by. A course is a venue, a class and a version of the rules.
CREATE TABLE fingerprints (
    player BIGINT NOT NULL,
    board BIGINT NOT NULL,
    digest BIGINT NOT NULL,
    course BIGINT NOT NULL,
    milliseconds BIGINT NOT NULL,
    head BIGINT NOT NULL,
    tail BIGINT NOT NULL,
    lifts BYTEA NOT NULL,
    PRIMARY KEY (player, board, digest)
);
CREATE INDEX fingerprints_by_time ON fingerprints (course, milliseconds);
CREATE INDEX fingerprints_by_head ON fingerprints (course, head, milliseconds);
CREATE INDEX fingerprints_by_tail ON fingerprints (course, tail, milliseconds);

-- The hashes of time trials that a room has run. The player is 0 if the driver gave no id.
CREATE TABLE witnessed (
    hash BIGINT NOT NULL,
    player BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (hash, player)
);

CREATE TABLE tracks (
    id TEXT NOT NULL PRIMARY KEY,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    search TEXT NOT NULL,
    version BIGINT NOT NULL,
    metres BIGINT NOT NULL,
    features BIGINT NOT NULL,
    likes BIGINT NOT NULL,
    is_hidden BIGINT NOT NULL,
    -- The id of another track, or empty.
    remix_of TEXT NOT NULL,
    published_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX tracks_by_maker ON tracks (player, search);
CREATE INDEX tracks_by_age ON tracks (published_at, id);
CREATE INDEX tracks_by_likes ON tracks (likes, published_at, id);
CREATE INDEX tracks_by_length ON tracks (metres, id);

CREATE TABLE versions (
    track TEXT NOT NULL,
    version BIGINT NOT NULL,
    venue TEXT NOT NULL,
    code TEXT NOT NULL,
    published_at BIGINT NOT NULL,
    PRIMARY KEY (track, version)
);
CREATE INDEX versions_by_venue ON versions (venue, published_at);

CREATE TABLE maps (
    track TEXT NOT NULL PRIMARY KEY,
    png BYTEA NOT NULL
);

CREATE TABLE likes (
    track TEXT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (track, player)
);
CREATE INDEX likes_by_player ON likes (player);

CREATE TABLE reports (
    track TEXT NOT NULL,
    player BIGINT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (track, player)
);
CREATE INDEX reports_by_player ON reports (player);

-- The last day, in days since 1970, on which a track was the track of the day.
CREATE TABLE featured (
    track TEXT NOT NULL PRIMARY KEY,
    day BIGINT NOT NULL
);
CREATE INDEX featured_by_day ON featured (day);

-- Where each open room is, for the other servers of one PostgreSQL database.
CREATE TABLE rooms (
    name TEXT NOT NULL PRIMARY KEY,
    server TEXT NOT NULL,
    pass TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
