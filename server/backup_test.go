package server_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
)

var newFixture = flag.String("fixture", "", "write a backup of the present schema to this file")

const fixtureToken = "AAAABBBBCCCCDDDDEEEEFFFFGG"

// populate leaves something in every table. Ada, who has the fixture's token, is in match 2.
func populate(r *realm) (ada *player) {
	ada = r.device(r.Server)
	ada.Client, ada.token = must.Get(online.New(r.URL, fixtureToken)), fixtureToken
	ada.id = must.Get(ada.Register(ada.ctx, "Ada")).ID
	for _, c := range []career.Command{career.Forge{}, career.Crown{Name: "Æthelflæd"}, career.Redeem{}} {
		ada.do(c)
	}
	bede := r.king(r.other, "Bede")
	ada.fight()
	bede.fight()
	_, id := seat(ada, bede, api.Queue)
	bede.resign(id)
	players, id := seat(ada, bede, api.Queue)
	for range 5 {
		step(players, id)
	}
	must.Do(r.register(r.Server, "Gone").DeleteAccount(ada.ctx))
	return ada
}

// all returns what a player can see of a populated server.
func (p *player) all() []any {
	return []any{
		must.Get(p.Account(p.ctx)), must.Get(p.Career(p.ctx)), must.Get(p.Inbox(p.ctx)), must.Get(p.Ladder(p.ctx, api.Standard)),
		must.Get(p.Seat(p.ctx)), must.Get(p.History(p.ctx)), must.Get(p.Leaderboard(p.ctx)), must.Get(p.Look(p.ctx, 2)),
	}
}

func restored(t *testing.T, db string, backup []byte, now time.Time) *player {
	if err := server.Restore(t.Context(), db, bytes.NewReader(backup)); err != nil {
		t.Fatal(err)
	}
	return serveAt(t, db, now)
}

// serveAt starts a server on a populated database, and returns Ada.
func serveAt(t *testing.T, db string, now time.Time) *player {
	r := &realm{t: t, db: db, clock: new(servertest.Clock)}
	r.clock.Advance(now.Sub(r.clock.Now()))
	r.Server = servertest.Start(t, server.Config{DB: db, Now: r.clock.Now})
	r.other = r.Server
	return &player{Client: must.Get(online.New(r.URL, fixtureToken)), r: r, ctx: t.Context(), token: fixtureToken}
}

func TestABackupRestoresToEitherStore(t *testing.T) {
	eachRealm(t, func(t *testing.T, from *realm) {
		ada := populate(from)
		from.Restart() // which brings the heartbeat up to the test's clock
		want := ada.all()
		var backup bytes.Buffer
		must.Do(from.Backup(t.Context(), &backup))
		if *newFixture != "" && !from.postgres() {
			must.Do(os.WriteFile(*newFixture, backup.Bytes(), 0o600))
		}
		servertest.EachStore(t, func(t *testing.T, db string) {
			ada := restored(t, db, backup.Bytes(), from.clock.Now())
			if got := ada.all(); !reflect.DeepEqual(got, want) {
				t.Errorf("restored\n%+v\nfrom\n%+v", got, want)
			}
			equal(t, "the next player, after a deleted one", ada.r.king(ada.r.Server, "Cnut").id, 4)
			ada.fight()
			if err := server.Restore(t.Context(), db, bytes.NewReader(backup.Bytes())); err == nil || !strings.Contains(err.Error(), "in use already") {
				t.Errorf("restoring over it: %v", err)
			}
		})
	})
}

// Each released schema keeps a backup here, which every later release must open.
func TestEveryReleasedSchemaOpens(t *testing.T) {
	t.Parallel()
	for _, name := range must.Get(filepath.Glob("testdata/schema-*.backup")) {
		t.Run(filepath.Base(name), func(t *testing.T) { checkFixture(t, must.Get(os.ReadFile(name))) })
	}
}

func checkFixture(t *testing.T, backup []byte) {
	servertest.EachStore(t, func(t *testing.T, db string) {
		flipped := bytes.Clone(backup)
		flipped[len(flipped)-6]++ // in the checksum, which is read last
		for _, damaged := range [][]byte{nil, []byte("SQLite format 3"), backup[:40], backup[:len(backup)/2], backup[:len(backup)-1], flipped} {
			if err := server.Restore(t.Context(), db, bytes.NewReader(damaged)); err == nil {
				t.Fatalf("restored %d damaged bytes", len(damaged))
			}
		}
		ada := restored(t, db, backup, new(servertest.Clock).Now().Add(time.Hour))
		s := ada.state()
		if s.Name != "Æthelflæd" || s.Draws != 1 || len(s.History) != 1 || len(must.Get(ada.Inbox(ada.ctx))) != 1 {
			t.Errorf("the career is %+v", s)
		}
		equal(t, "rated games", must.Get(ada.Seat(ada.ctx)).Rating.Games, 1)
		equal(t, "moves", must.Get(ada.Look(ada.ctx, 2)).Moves, 5)

		must.Get(ada.r.sql().Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))
		if _, err := server.Open(t.Context(), server.Config{DB: db}); err == nil || !strings.Contains(err.Error(), "from a newer throned") {
			t.Errorf("opening a newer schema: %v", err)
		}
	})
}

func TestReplicasMayStartTogether(t *testing.T) {
	t.Parallel()
	db := servertest.Postgres(t)
	for _, s := range together(3, func(int) *server.Server { return must.Get(server.Open(t.Context(), server.Config{DB: db})) }) {
		wantError(t, "closing", s.Close(), nil)
	}
}
