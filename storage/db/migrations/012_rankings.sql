-- In nanoseconds, as it orders the rounds for rating. It is 0 while a round runs, and for those of earlier releases.
ALTER TABLE rounds ADD COLUMN ended_at BIGINT NOT NULL DEFAULT 0;
DROP INDEX unrated_rounds;
CREATE INDEX unrated_rounds ON rounds (guild, ended_at, dealt_at, table_id, round) WHERE rated = 0;

CREATE INDEX ratings_by_player ON ratings (player, guild);
-- With mu and sigma at its end, SQLite counts places in the index alone.
CREATE INDEX ratings_by_rank ON ratings (guild, game, computers, (1000.5 + 20 * (mu - 3 * sigma)), mu, sigma);
CREATE INDEX channels_by_server ON channels (guild);

ALTER TABLE puzzles ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;  -- 1 once it has ended unsolved
ALTER TABLE puzzles ADD COLUMN late INTEGER NOT NULL DEFAULT 0;  -- 1 if it was solved when its day no longer counted
ALTER TABLE puzzles ADD COLUMN unsupported INTEGER NOT NULL DEFAULT 0;  -- 1 if it was solved on too little evidence
UPDATE puzzles SET lost = 1 WHERE puzzle LIKE '%"outcome":"unsolved"%';
-- Earlier releases did not weigh the evidence.
UPDATE puzzles SET unsupported = 1 WHERE solved_in < 3;
CREATE INDEX ranked_puzzles ON puzzles (number, solved_in, person)
    WHERE solved_in IS NOT NULL AND late = 0 AND unsupported = 0;

-- Those who played a day's puzzle and were forgotten on that day. A row goes when the day is over.
CREATE TABLE spent_attempts (
    number BIGINT NOT NULL,
    keyed_hash TEXT NOT NULL,
    PRIMARY KEY (number, keyed_hash)
);
