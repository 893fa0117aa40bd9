-- The ping or chart that stands below a table's message, so that it can be removed after a restart too.
ALTER TABLE tables ADD COLUMN aside BIGINT;
