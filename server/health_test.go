package server_test

import (
	"net/http"
	"testing"

	"throne/internal/testkit/must"
	"throne/server"
)

func (r *realm) health() int { return raw{method: "GET", url: r.URL + "/healthz"}.send().status }

func TestHealthFollowsTheWrites(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		equal(t, "at first", r.health(), 200)
		db := r.sql()
		refuse := `CREATE TRIGGER refuse BEFORE UPDATE ON heartbeat BEGIN SELECT RAISE(ABORT, 'no'); END`
		allow := `DROP TRIGGER refuse`
		if r.postgres() {
			refuse = `ALTER TABLE heartbeat ADD CONSTRAINT refuse CHECK (false) NOT VALID`
			allow = `ALTER TABLE heartbeat DROP CONSTRAINT refuse`
		}
		must.Get(db.Exec(refuse))
		eventually(t, "503", func() bool { return r.health() == 503 })
		must.Get(db.Exec(allow))
		eventually(t, "200", func() bool { return r.health() == 200 })
	})
}

func TestTheLogHintsAtAProxy(t *testing.T) {
	t.Parallel()
	var log journal
	r := newRealm(t, server.Config{Allowance: 1, Log: log.logger()})
	signUp := r.registerRaw()
	untilLimited(t, func() raw { return signUp })
	signUp.send()
	equal(t, "hints after two refusals", log.count("--proxies"), 1)
	signUp.header = http.Header{"X-Forwarded-For": {"192.0.2.1"}}
	signUp.send()
	signUp.send()
	equal(t, "hints after two forwarded requests", log.count("start with --proxies 1"), 1)
}
