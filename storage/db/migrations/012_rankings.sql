-- In nanoseconds, as it orders the rounds for rating. It is 0 while a round runs, and for those of earlier releases.
ALTER TABLE rounds ADD COLUMN ended_at BIGINT NOT NULL DEFAULT 0;
DROP INDEX unrated_rounds;
CREATE INDEX unrated_rounds ON rounds (guild, ended_at, dealt_at, table_id, round) WHERE rated = 0;

CREATE INDEX ratings_by_player ON ratings (player, guild);
CREATE INDEX ratings_by_rank ON ratings (guild, game, computers, (1000.5 + 20 * (mu - 3 * sigma)));
