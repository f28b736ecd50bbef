package server_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/sim/career"
)

func wantText(t *testing.T, what string, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("%s: got %v, want %q", what, err, text)
	}
}

func unzipped(backup []byte) []byte {
	return must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(backup)))))
}

func zipped(text []byte) []byte {
	var backup bytes.Buffer
	w := gzip.NewWriter(&backup)
	must.Get(w.Write(text))
	must.Do(w.Close())
	return backup.Bytes()
}

func (r *realm) backup() []byte {
	var backup bytes.Buffer
	must.Do(r.Backup(r.t.Context(), &backup))
	return backup.Bytes()
}

func (r *realm) stopAll() {
	r.Stop()
	r.other.Stop()
}

// tablesIn counts a PostgreSQL database's tables, or the files in a SQLite one's folder.
func tablesIn(t *testing.T, db string) (n int) {
	r := &realm{t: t, db: db}
	if !r.postgres() {
		return len(must.Get(os.ReadDir(filepath.Dir(db))))
	}
	must.Do(r.sql().QueryRow(`SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`).Scan(&n))
	return n
}

func playersIn(t *testing.T, db string) int {
	s := must.Get(server.Inspect(t.Context(), server.Config{DB: db}))
	defer s.Close()
	equal(t, "faults", len(must.Get(s.VerifyDatabase(t.Context()))), 0)
	return len(must.Get(s.FindPlayers(t.Context(), "")))
}

func copyFile(from, to string) { must.Do(os.WriteFile(to, must.Get(os.ReadFile(from)), 0o600)) }

// crashed returns a copy of a running server's files, as a kill would leave them.
func (r *realm) crashed() string {
	// The open transaction keeps the server's heartbeat from writing meanwhile.
	conn := must.Get(r.sql().Conn(r.t.Context()))
	defer conn.Close()
	must.Get(conn.ExecContext(r.t.Context(), "BEGIN IMMEDIATE"))
	db := servertest.SQLite(r.t)
	copyFile(r.db, db)
	copyFile(r.db+"-wal", db+"-wal")
	must.Get(conn.ExecContext(r.t.Context(), "ROLLBACK"))
	return db
}

func TestAFailedRestoreLeavesNothing(t *testing.T) {
	t.Parallel()
	whole := must.Get(os.ReadFile("testdata/schema-1.backup"))
	text := string(unzipped(whole))
	edited := func(old, with string) []byte { return zipped([]byte(strings.Replace(text, old, with, 1))) }
	servertest.EachStore(t, func(t *testing.T, db string) {
		for cause, backup := range map[string][]byte{
			"cut off":          whole[:len(whole)/2],
			"unexpected table": edited(`"table":"kings"`, `"table":"queens"`),
			"wrong columns":    edited(`"name_fixed"`, `"x) VALUES (1); --"`),
			"wrong length":     edited(`"row":[1,`, `"row":[`),
			"neither a number": edited(`"row":[1,`, `"row":[{},`),
			"lacks the table":  zipped([]byte("{\"throne_backup\":1,\"schema\":1}\n{\"end\":true}\n")),
			"after its end":    zipped([]byte(text + "\n{}\n")),
			"too long":         edited(`"Ada"`, `"`+strings.Repeat("a", 17<<20)+`"`),
			"newer throned":    edited(`"schema":1`, `"schema":99`),
		} {
			wantText(t, "restoring", server.Restore(t.Context(), db, bytes.NewReader(backup)), cause)
			equal(t, "what is left when "+cause, tablesIn(t, db), 0)
		}
		must.Do(server.Restore(t.Context(), db, bytes.NewReader(whole)))
		equal(t, "players", playersIn(t, db), 2)
	})
}

func TestARestoreInPlaceKeepsTheOldDatabase(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		ctx := t.Context()
		for range 70 { // more than two inserts' worth
			r.register(r.Server, "")
		}
		backup := r.backup()
		r.register(r.Server, "Late")
		wantText(t, "under a server", second(server.Replace(ctx, r.db, bytes.NewReader(backup))), "stop that first")
		r.stopAll()
		wantText(t, "from half a backup", second(server.Replace(ctx, r.db, bytes.NewReader(backup[:len(backup)/2]))), "cut off")
		equal(t, "players after the refusals", playersIn(t, r.db), 71)

		kept := must.Get(server.Replace(ctx, r.db, bytes.NewReader(backup)))
		again := must.Get(server.Replace(ctx, r.db, bytes.NewReader(backup)))
		equal(t, "a second one takes the first's name", again == kept, false)
		if r.postgres() {
			kept = r.db + "&search_path=" + strings.TrimPrefix(kept, "the schema ")
		}
		equal(t, "players kept", playersIn(t, kept), 71)
		equal(t, "players restored", playersIn(t, r.db), 70)
		r.Restart()
		equal(t, "the next player", r.register(r.Server, "").id, 71)
	})
}

func TestAnotherDatabasesLogIsRefused(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	r := newRealm(t, server.Config{})
	r.king(r.Server, "Ada")
	backup := r.backup()
	r.Stop()
	earlier := servertest.SQLite(t)
	copyFile(r.db, earlier)
	r.Restart()
	r.king(r.Server, "Bede")
	r.Restart()
	r.king(r.Server, "Cnut")
	equal(t, "players after a crash", playersIn(t, r.crashed()), 3)

	fresh := servertest.SQLite(t)
	must.Do(server.Restore(ctx, fresh, bytes.NewReader(backup)))
	equal(t, "players restored", playersIn(t, fresh), 1)
	served := servertest.SQLite(t)
	copyFile(fresh, served)
	newRealm(t, server.Config{DB: served}).Stop()
	empty := servertest.SQLite(t)
	must.Do(os.WriteFile(empty, nil, 0o600))

	for _, moved := range []string{fresh, served, earlier, empty} {
		for _, db := range []string{r.crashed(), unpackRelease(t)} {
			copyFile(moved, db)
			wantText(t, "serving", second(server.Open(ctx, server.Config{DB: db})), db+"-wal is the log of another database")
			wantError(t, "inspecting", second(server.Inspect(ctx, server.Config{DB: db})), server.ErrDamaged)
			equal(t, "untouched", bytes.Equal(must.Get(os.ReadFile(db)), must.Get(os.ReadFile(moved))), true)
			must.Get(server.Replace(ctx, db, bytes.NewReader(backup)))
			equal(t, "players after a restore in place", playersIn(t, db), 1)
		}
	}

	db := r.crashed()
	must.Do(os.Remove(db))
	wantText(t, "restoring beside a log", server.Restore(ctx, db, bytes.NewReader(backup)), "log of another database")
	db = r.crashed()
	kept := must.Get(server.Replace(ctx, db, bytes.NewReader(backup)))
	equal(t, "players kept from a crash", playersIn(t, kept), 3)
}

// The first release left no stamps, so its log is judged by what it would do.
func TestAnUnstampedLogThatWouldCorruptIsRefused(t *testing.T) {
	t.Parallel()
	db := unpackRelease(t)
	other := servertest.SQLite(t)
	copyFile(db, other)
	copyFile(db+"-wal", other+"-wal")
	r := &realm{t: t, db: other}
	direct := r.sql()
	must.Get(direct.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`))
	must.Do(os.Remove(db))
	must.Get(direct.Exec(`VACUUM INTO $1`, db))
	must.Get(direct.Exec(`INSERT INTO accounts (name, created) VALUES ('Late', 0); UPDATE matches SET ledger = ledger || hex(zeroblob(9000))`))
	copyFile(other+"-wal", db+"-wal")
	wantText(t, "inspecting", second(server.Inspect(t.Context(), server.Config{DB: db})), "log of another database")
}

func TestOnlyServingCreatesADatabase(t *testing.T) {
	t.Parallel()
	backup := must.Get(os.ReadFile("testdata/schema-1.backup"))
	servertest.EachStore(t, func(t *testing.T, db string) {
		ctx := t.Context()
		config := server.Config{DB: db}
		for _, err := range []error{second(server.Inspect(ctx, config)), second(server.Attach(ctx, config))} {
			equal(t, "opened nothing", err == nil, false)
		}
		equal(t, "what that made", tablesIn(t, db), 0)

		r := &realm{t: t, db: db}
		must.Get(r.sql().Exec(`CREATE TABLE recipes (name TEXT)`))
		before, _ := os.ReadFile(db)
		for what, err := range map[string]error{
			"inspecting": second(server.Inspect(ctx, config)),
			"serving":    second(server.Open(ctx, config)),
			"restoring":  server.Restore(ctx, db, bytes.NewReader(backup)),
			"replacing":  second(server.Replace(ctx, db, bytes.NewReader(backup))),
		} {
			wantText(t, what, err, "not a Throne database")
		}
		after, _ := os.ReadFile(db)
		equal(t, "the file is untouched", bytes.Equal(before, after), true)
		equal(t, "what is there", tablesIn(t, db), 1)
	})
}

func TestVerifyingFindsDamagedRows(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		r.king(r.Server, "Ada")
		must.Get(r.sql().Exec(`UPDATE careers SET document = '{"sta'`))
		must.Get(r.sql().Exec(`UPDATE kings SET account = 9`))
		equal(t, "faults", fmt.Sprint(must.Get(r.VerifyDatabase(t.Context()))),
			"[careers: 1 of its documents cannot be read kings: 1 of its rows have no account]")
	})
}

// onDisk reports whether a SQLite database's files hold a text.
func onDisk(db, text string) bool {
	file, _ := os.ReadFile(db)
	log, _ := os.ReadFile(db + "-wal")
	return bytes.Contains(file, []byte(text)) || bytes.Contains(log, []byte(text))
}

func TestADeletedPlayersNamesLeaveTheFiles(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{})
	ada := r.king(r.Server, "Ada")
	gone := r.register(r.Server, "Ozymandias")
	gone.do(career.Forge{})
	gone.do(career.Crown{Name: "Rameses"})
	gone.fight()
	ada.fight()
	seat(ada, gone, "open")
	equal(t, "before", onDisk(r.db, "Ozymandias") && onDisk(r.db, "Rameses"), true)
	must.Do(gone.DeleteAccount(gone.ctx))
	equal(t, "after", onDisk(r.db, "Ozymandias") || onDisk(r.db, "Rameses"), false)

	// A long read, such as a backup's, keeps the log. The debt outlasts the process.
	reader := must.Get(r.sql().BeginTx(t.Context(), new(sql.TxOptions)))
	late := r.king(r.Server, "Nebuchadnezzar")
	must.Do(reader.QueryRow(`SELECT count(*) FROM accounts`).Scan(new(int)))
	must.Do(late.DeleteAccount(late.ctx))
	db := r.crashed()
	must.Do(reader.Rollback())
	equal(t, "during a backup", onDisk(db, "Nebuchadnezzar"), true)
	newRealm(t, server.Config{DB: db})
	equal(t, "after a restart", onDisk(db, "Nebuchadnezzar"), false)
}

// FuzzRestore gives the reader a backup's text, both as it is and gzipped.
func FuzzRestore(f *testing.F) {
	for _, name := range must.Get(filepath.Glob("testdata/*.backup")) {
		backup := must.Get(os.ReadFile(name))
		f.Add(backup)
		f.Add(unzipped(backup))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, backup := range [][]byte{text, zipped(text)} {
			db := servertest.SQLite(t)
			if server.Restore(t.Context(), db, bytes.NewReader(backup)) != nil {
				equal(t, "files left by a failure", tablesIn(t, db), 0)
				continue
			}
			s := must.Get(server.Inspect(t.Context(), server.Config{DB: db}))
			must.Get(s.VerifyDatabase(t.Context()))
			must.Do(s.Backup(t.Context(), io.Discard))
			must.Do(s.Close())
		}
	})
}
