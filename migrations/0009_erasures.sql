-- Each erasure, so that it can be made again after a restore. `fingerprint` is the person's id, hashed with `key`.
CREATE TABLE erasures (
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    erased_at REAL NOT NULL,
    PRIMARY KEY (key, fingerprint, erased_at)
) WITHOUT ROWID;

-- Who began a channel's quiz and was then erased. `fingerprint` is their id, hashed with the assignment's.
CREATE TABLE erased_papers (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (assignment_id, fingerprint)
) WITHOUT ROWID;
