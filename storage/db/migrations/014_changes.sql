-- A table's state is stored in three parts, so that a move writes little. See storage/tables/serialization.py.
CREATE TABLE table_rules (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    rules TEXT NOT NULL
);

-- Every save writes this row. During a round, the version and the time in `tables` are those of the last snapshot.
CREATE TABLE table_changes (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    changes BYTEA NOT NULL
);
