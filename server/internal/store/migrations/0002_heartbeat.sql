-- The server's time, which each replica writes about once a second.
CREATE TABLE heartbeat (
	id      BIGINT PRIMARY KEY CHECK (id = 1),
	seen    BIGINT NOT NULL, -- the server's time
	machine BIGINT NOT NULL, -- what the writer's own clock read then
	stopped BIGINT NOT NULL, -- 1 if the writer was shutting down
	held    BIGINT NOT NULL, -- a jump ahead that awaits confirmation
	waited  BIGINT NOT NULL  -- for how long it has
);

-- What SQLite's files may still hold of deleted players: see scrub.go.
ALTER TABLE realm ADD COLUMN residue BIGINT NOT NULL DEFAULT 0;
UPDATE realm SET residue = 2;
