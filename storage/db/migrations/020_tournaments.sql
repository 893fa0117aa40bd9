CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    venue BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL,  -- open, or over while its last posts are due
    version BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    state TEXT NOT NULL,
    saved_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_tournament_per_channel ON tournaments (channel) WHERE status = 'open';
CREATE INDEX tournaments_by_venue ON tournaments (venue);
