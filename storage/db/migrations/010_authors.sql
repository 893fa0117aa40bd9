-- Who first wrote a base rule for Mao or a preset's name on a server, so that it can be deleted wherever it was copied.
CREATE TABLE authors (
    guild BIGINT NOT NULL,
    digest TEXT NOT NULL,  -- SHA-256 of the text
    person BIGINT NOT NULL,
    PRIMARY KEY (guild, digest)
);
CREATE INDEX authors_by_person ON authors (person);
