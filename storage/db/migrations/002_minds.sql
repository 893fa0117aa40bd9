CREATE TABLE minds (
    table_id BIGINT NOT NULL,
    player BIGINT NOT NULL,  -- a computer player at Mao
    round INTEGER NOT NULL,
    version BIGINT NOT NULL,  -- of the table, up to which it has followed the record
    notes TEXT NOT NULL,  -- they quote what was said, so they are emptied when the evening ends
    beliefs TEXT NOT NULL,  -- rules, for the reveal
    PRIMARY KEY (table_id, player)
);
