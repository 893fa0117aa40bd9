-- Those of the last day. The key lets only one of two processes take the next number.
CREATE TABLE identifies (
    application BIGINT NOT NULL,
    number BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (application, number)
);

CREATE TABLE synced_commands (
    application BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
