CREATE TABLE drafts (
    person BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    purpose TEXT NOT NULL,  -- 'rule' or 'guess'
    draft TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (person, guild, purpose)
);

CREATE TABLE own_rules (
    person BIGINT NOT NULL,
    number BIGINT NOT NULL,  -- counts up for each person
    rule TEXT NOT NULL,  -- JSON: a rule, or the text of an honour rule
    PRIMARY KEY (person, number)
);
