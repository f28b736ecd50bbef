package server_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
)

// dump returns everything that the database holds, as text.
func (r *realm) dump() string {
	var backup bytes.Buffer
	must.Do(r.Backup(r.t.Context(), &backup))
	return string(must.Get(io.ReadAll(must.Get(gzip.NewReader(&backup)))))
}

func TestRegisteringTwiceMakesOneAccount(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.device(r.Server)
		wantError(t, "before registering", second(p.Account(p.ctx)), api.Unauthorized)
		for _, a := range together(10, func(int) api.Account { return must.Get(p.Register(p.ctx, " Æthel   Ярослав ")) }) {
			equal(t, "account", a, api.Account{ID: 1, Name: "Æthel Ярослав", Devices: 1})
		}
		unnamed := r.device(r.other)
		if a := must.Get(unnamed.Register(p.ctx, "")); a.Name == "" || a.ID == 1 {
			t.Errorf("an unnamed player got %+v", a)
		}
		wantError(t, "a name that cannot be drawn", second(p.Rename(p.ctx, "王")), api.Refused)
		const text = `'); DROP TABLE accounts; --`
		equal(t, "name", must.Get(p.Rename(p.ctx, text)).Name, text)
		equal(t, "a short token", raw{method: "POST", url: r.URL + "/v1/accounts", body: "{}", token: "password"}.send().status, 400)
	})
}

func TestLinkCode(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada")
		replaced, code := must.Get(p.LinkCode(p.ctx)).Code, must.Get(p.LinkCode(p.ctx)).Code
		wantError(t, "a replaced code", second(r.device(r.other).SignIn(p.ctx, replaced)), api.NotFound)
		wantError(t, "half a code", second(r.device(r.other).SignIn(p.ctx, code[:5])), api.Refused)

		typed := " " + strings.NewReplacer("-", " – ", "0", "o", "1", "l").Replace(strings.ToLower(code)) + "\r\n"
		var linked []*player
		for _, d := range together(10, func(int) *player {
			if d := r.device(r.other); second(d.SignIn(d.ctx, typed)) == nil {
				return d
			}
			return nil
		}) {
			if d != nil {
				linked = append(linked, d)
			}
		}
		if len(linked) != 1 {
			t.Fatalf("one code linked %d devices", len(linked))
		}
		phone := linked[0]
		equal(t, "a retry's account", must.Get(phone.SignIn(p.ctx, code)), api.Account{ID: p.id, Name: "Ada", Devices: 2})
		equal(t, "the King on the new device", phone.state().King(), p.state().King())

		late := must.Get(p.LinkCode(p.ctx)).Code
		r.advance(api.LinkCodeLife + time.Second)
		wantError(t, "an old code", second(r.device(r.other).SignIn(p.ctx, late)), api.NotFound)

		must.Do(phone.SignOut(p.ctx))
		wantError(t, "after signing out", second(phone.Career(p.ctx)), api.Unauthorized)
		wantError(t, "deleting after signing out", phone.DeleteAccount(p.ctx), api.Unauthorized)
		equal(t, "devices", must.Get(p.Account(p.ctx)).Devices, 1)
	})
}

func TestTheOldestDeviceGivesWay(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		first := r.register(r.Server, "Ada")
		last := first
		for range api.MaxDevices {
			r.advance(time.Second)
			next := r.device(r.Server)
			must.Get(next.SignIn(next.ctx, must.Get(last.LinkCode(last.ctx)).Code))
			last = next
		}
		equal(t, "devices", must.Get(last.Account(last.ctx)).Devices, api.MaxDevices)
		wantError(t, "the first", second(first.Account(first.ctx)), api.Unauthorized)
	})
}

func TestRecoverySignsOtherDevicesOut(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		lost := r.register(r.Server, "Ada")
		recovery, link := must.Get(lost.RecoveryCode(lost.ctx)).Code, must.Get(lost.LinkCode(lost.ctx)).Code
		for _, secret := range []string{string(lost.token), api.CleanCode(recovery), api.CleanCode(link)} {
			if strings.Contains(r.dump(), secret) {
				t.Errorf("the database holds %s in the clear", secret)
			}
		}
		found := r.device(r.other)
		equal(t, "account", must.Get(found.SignIn(found.ctx, recovery)), api.Account{ID: lost.id, Name: "Ada", Devices: 1, Recoverable: true})
		wantError(t, "the lost device", second(lost.Account(lost.ctx)), api.Unauthorized)
		wantError(t, "its link code", second(r.device(r.Server).SignIn(lost.ctx, link)), api.NotFound)
	})
}

func TestDeletionLeavesNoName(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		gone, stays := r.king(r.Server, "Zenobia Rex"), r.king(r.other, "Bede")
		recovery := must.Get(gone.RecoveryCode(gone.ctx)).Code
		gone.fight()
		gone.fight()
		stays.fight()
		_, id := seat(gone, stays, api.Queue)

		must.Do(gone.DeleteAccount(gone.ctx))
		if strings.Contains(r.dump(), "Zenobia Rex") {
			t.Error("the database still holds the name")
		}
		wantError(t, "the token", second(gone.Career(gone.ctx)), api.Unauthorized)
		wantError(t, "the recovery code", second(r.device(r.Server).SignIn(gone.ctx, recovery)), api.NotFound)
		u := must.Get(stays.Look(stays.ctx, id))
		equal(t, "the opponent has won", u.View.Outcome.WonBy(u.View.Viewer), true)
		equal(t, "Kings", len(must.Get(stays.Ladder(stays.ctx, api.Standard)).Top), 1)
		equal(t, "rated players", len(must.Get(stays.Leaderboard(stays.ctx)).Top), 1)
		equal(t, "the history's rival", stays.state().History[0].Sides[duel.B].King.Name, "Departed")
		equal(t, "revenge", must.Get(stays.Inbox(stays.ctx))[0].Revenge, api.NoRevenge)
	})
}

func TestBan(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		cheat, other := r.king(r.Server, "Mordred"), r.king(r.other, "Bede")
		recovery := must.Get(cheat.RecoveryCode(cheat.ctx)).Code
		_, id := seat(cheat, other, api.Queue)
		must.Do(r.other.Ban(t.Context(), cheat.id, "an insulting name"))

		err := second(cheat.Do(cheat.ctx, career.Redeem{}))
		wantError(t, "a command", err, api.Banned)
		if !strings.Contains(err.Error(), "an insulting name") {
			t.Errorf("he is told %q", err)
		}
		wantError(t, "recovery", second(r.device(r.Server).SignIn(cheat.ctx, recovery)), api.Banned)
		equal(t, "his match", must.Get(other.Look(other.ctx, id)).View.Outcome.Reason, phalanx.Resigned)
		equal(t, "Kings", len(must.Get(other.Ladder(other.ctx, api.Standard)).Top), 1)
		equal(t, "rated players", len(must.Get(other.Leaderboard(other.ctx)).Top), 1)

		must.Do(r.Unban(t.Context(), cheat.id))
		equal(t, "Kings afterwards", len(must.Get(cheat.Ladder(cheat.ctx, api.Standard)).Top), 2)
		equal(t, "rated players afterwards", len(must.Get(cheat.Leaderboard(cheat.ctx)).Top), 2)
		if err := r.Ban(t.Context(), 99, "nobody"); err == nil || err.Error() != "there is no player 99" {
			t.Errorf("banning nobody: %v", err)
		}
	})
}

func TestTheOperatorsNameSticks(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		rude, other := r.king(r.Server, "Rude Word"), r.king(r.other, "Bede")
		rude.fight()
		seat(rude, other, api.Open)
		equal(t, "found", must.Get(r.FindPlayers(t.Context(), "rude w"))[0].ID, rude.id)
		must.Do(r.Rename(t.Context(), rude.id, "Polite"))

		wantError(t, "renaming back", second(rude.Rename(rude.ctx, "Rude Word")), api.Forbidden)
		equal(t, "the King", rude.do(career.Crown{Name: "Rude Word"}).State.Name, "Polite")
		equal(t, "the inbox", must.Get(other.Inbox(other.ctx))[0].Bout.Sides[duel.A].King.Name, "Polite")
		if strings.Contains(r.dump(), "Rude Word") {
			t.Error("the database still holds the old name")
		}
	})
}
