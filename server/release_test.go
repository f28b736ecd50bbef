package server_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
)

// schema-1.zip is what the first release left when it was killed at releaseKilled: its
// database and log, a backup, and its last replies to Ada. Ozymandias had deleted his account.
var releaseKilled = time.UnixMilli(1798691699368)

const releaseRecoveryCode = "S2TR-R3W3-S2BJ-P7MG-AWF8-W7FV"

// unpackRelease returns the path of the database, which has the other files beside it.
func unpackRelease(t *testing.T) string {
	archive := must.Get(zip.OpenReader("testdata/schema-1.zip"))
	defer archive.Close()
	folder := t.TempDir()
	must.Do(os.CopyFS(folder, archive))
	return filepath.Join(folder, "throne.db")
}

func beside(db, name string) []byte {
	return must.Get(os.ReadFile(filepath.Join(filepath.Dir(db), name)))
}

// keeps checks that a reply has all that an older one had, but for the readings of clocks.
func keeps(t *testing.T, where string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			if key != "clock" {
				keeps(t, where+"."+key, fields[key], value)
			}
		}
	case []any:
		items, _ := got.([]any)
		equal(t, where+" length", len(items), len(want))
		for i := range min(len(items), len(want)) {
			keeps(t, fmt.Sprint(where, ".", i), items[i], want[i])
		}
	default:
		equal(t, where, got, want)
	}
}

func checkRelease(t *testing.T, ada *player, replies []byte) {
	var want map[string]any
	must.Do(json.Unmarshal(replies, &want))
	for path, reply := range want {
		var got any
		must.Do(json.Unmarshal(ada.raw("GET", path, "").send().body, &got))
		keeps(t, path, got, reply)
	}
	equal(t, "faults", len(must.Get(ada.r.VerifyDatabase(t.Context()))), 0)
	equal(t, "the live match, resigned", ada.resign(2).Outcome.Decisive(), true)
	equal(t, "the next player", ada.r.register(ada.r.Server, "Cnut").id, 4)
	phone := ada.r.device(ada.r.Server)
	equal(t, "the recovery code", phone.raw("POST", "/v1/device", `{"code":"`+releaseRecoveryCode+`"}`).send().status, 200)
}

func TestTheReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	db := unpackRelease(t)
	equal(t, "a deleted name before the upgrade", onDisk(db, "Ozymandias"), true)
	ada := serveAt(t, db, releaseKilled)
	equal(t, "a deleted name after it", onDisk(db, "Ozymandias"), false)
	checkRelease(t, ada, beside(db, "replies.json"))
}

func TestTheReleasedBackupRestoresWhole(t *testing.T) {
	t.Parallel()
	release := unpackRelease(t)
	servertest.EachStore(t, func(t *testing.T, db string) {
		must.Do(server.Restore(t.Context(), db, bytes.NewReader(beside(release, "throne.backup"))))
		checkRelease(t, serveAt(t, db, releaseKilled), beside(release, "replies.json"))
	})
}

func TestAnUpgradeUnderAWrongClockLosesNothing(t *testing.T) {
	t.Parallel()
	db := unpackRelease(t)
	ada := serveAt(t, db, releaseKilled.Add(365*day))
	equal(t, "the season", ada.state().Season, 1)
	equal(t, "duels", len(ada.state().History), 1)
	equal(t, "the leaderboard", len(must.Get(ada.Leaderboard(ada.ctx)).Top), 2)
	equal(t, "misses", must.Get(ada.Look(ada.ctx, 2)).Clock.Misses, [2]int{})
}

func TestOnlyServingUpgradesTheReleasedDatabase(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	db := unpackRelease(t)
	s := must.Get(server.Inspect(ctx, server.Config{DB: db}))
	equal(t, "players", len(must.Get(s.FindPlayers(ctx, ""))), 2)
	equal(t, "faults", len(must.Get(s.VerifyDatabase(ctx))), 0)
	var backup bytes.Buffer
	must.Do(s.Backup(ctx, &backup))
	must.Do(s.Close())
	equal(t, "its backup", string(unzipped(backup.Bytes())), string(unzipped(beside(db, "throne.backup"))))
	wantText(t, "attaching", second(server.Attach(ctx, server.Config{DB: db})), "from an older throned")
}
