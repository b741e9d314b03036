-- SQLite's migration 9, which says what they mean.

CREATE TABLE erasures (
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    erased_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (key, fingerprint, erased_at)
);

CREATE TABLE erased_papers (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (assignment_id, fingerprint)
);
