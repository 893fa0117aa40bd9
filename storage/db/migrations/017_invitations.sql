ALTER TABLE people ADD COLUMN invitations INTEGER NOT NULL DEFAULT 1;  -- 0 if they have turned invitations off

-- Those of the last day. People are keyed hashes here, so that being forgotten does not lift a limit.
CREATE TABLE invitations (
    sender TEXT NOT NULL,
    recipient TEXT NOT NULL,  -- empty for the news of a table, which goes to subscribers
    sent_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_recipient ON invitations (recipient);

-- Who wants to be told when a table opens.
CREATE TABLE subscriptions (
    venue BIGINT NOT NULL,
    game TEXT NOT NULL,
    person BIGINT NOT NULL,
    pinged_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (venue, game, person)
);
CREATE INDEX subscriptions_by_person ON subscriptions (person);
