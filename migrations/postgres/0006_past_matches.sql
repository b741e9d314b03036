-- A ladder's finished matches, kept out of its row so that the row does not grow. They name no user.
CREATE TABLE past_matches (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
