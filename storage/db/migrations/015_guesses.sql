-- Earlier releases kept one unfinished guess for all of a person's tables on a server, and one for all of their puzzles.
-- Now each table and puzzle has its own, so the old one is copied to each at which the person can still guess.
INSERT INTO drafts (person, guild, purpose, draft, saved_at)
SELECT person, drafts.guild, 'guess ' || CAST(tables.id AS TEXT), draft, drafts.saved_at
FROM drafts JOIN tables ON tables.guild = drafts.guild
WHERE purpose = 'guess' AND status <> 'closed' AND state LIKE '%' || CAST(person AS TEXT) || '%'
    AND EXISTS (SELECT 1 FROM rounds WHERE table_id = tables.id AND game = 'mao')
ON CONFLICT (person, guild, purpose) DO NOTHING;

INSERT INTO drafts (person, guild, purpose, draft, saved_at)
SELECT drafts.person, guild, 'puzzle ' || CAST(number AS TEXT), draft, drafts.saved_at
FROM drafts JOIN puzzles ON puzzles.person = drafts.person
WHERE purpose = 'puzzle' AND solved_in IS NULL AND lost = 0
ON CONFLICT (person, guild, purpose) DO NOTHING;

DELETE FROM drafts WHERE purpose IN ('guess', 'puzzle') AND EXISTS (
    SELECT 1 FROM drafts AS copied WHERE copied.person = drafts.person AND copied.guild = drafts.guild
        AND copied.purpose LIKE drafts.purpose || ' %' AND copied.draft = drafts.draft
);

-- A guess that has no table left becomes the person's draft of a rule, unless they have one. What remains after that
-- stays stored until it is pruned like any old draft.
UPDATE drafts SET purpose = 'rule' WHERE purpose = 'guess' AND NOT EXISTS (
    SELECT 1 FROM drafts AS own WHERE own.person = drafts.person AND own.guild = drafts.guild AND own.purpose = 'rule'
);
