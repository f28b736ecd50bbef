package server_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
)

const day = 24 * time.Hour

// strengthen and weaken make Kings whose duel has only one possible end.
func strengthen(s *career.State) {
	s.Birth, s.Placed = career.Birth{Rolled: duel.Stats{duel.ATT: 7, duel.AGI: 3, duel.VIT: 6, duel.INT: 1, duel.DEX: 2, duel.LUC: 1}}, duel.Stats{}
}

func weaken(s *career.State) {
	s.Birth, s.Placed = career.Birth{Rolled: duel.Stats{duel.ATT: 1, duel.AGI: 1, duel.VIT: 1, duel.INT: 10, duel.DEX: 6, duel.LUC: 1}}, duel.Stats{}
	s.Loadout = duel.Loadout{}
}

func atTP(tp int32, build func(*career.State)) func(*career.State) {
	return func(s *career.State) { build(s); s.TP = tp }
}

func rivalOf(b career.Bout) string { return b.Sides[duel.B].King.Name }

func isHouse(s career.State, name string) bool {
	return slices.ContainsFunc(s.House, func(c career.Contender) bool { return c.King.Name == name })
}

func TestTheDefenderFindsTheIdenticalFight(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		attacker, defender := r.king(r.Server, "Ada I"), r.king(r.other, "Bede I")
		before := defender.state()
		bout := attacker.fight()
		equal(t, "rival", rivalOf(bout), "Bede I")
		equal(t, "the history's bout", attacker.state().History[0], bout)

		now := must.Get(defender.Career(defender.ctx))
		equal(t, "unread", now.Unread, 1)
		equal(t, "the defender's standing", now.State.Player(), before.Player())
		equal(t, "his infirmary", now.State.InfirmaryEnds, 0)
		d := must.Get(defender.Inbox(defender.ctx))[0]
		equal(t, "the inbox's bout", d.Bout, bout)
		equal(t, "its winner", d.Bout.Fight().Result.Winner == duel.A, bout.Won)

		must.Do(defender.MarkRead(defender.ctx, d.ID))
		equal(t, "unread afterwards", must.Get(defender.Career(defender.ctx)).Unread, 0)
		equal(t, "the attacker's inbox", len(must.Get(attacker.Inbox(attacker.ctx))), 0)
	})
}

func TestMatchingKeepsToTheBand(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		for _, tp := range []int32{379, 380, 500, 620, 621} {
			r.king(r.other, fmt.Sprint("At ", tp)).edit(atTP(tp, weaken))
		}
		p := r.king(r.Server, "Ada I")
		var met []string
		for range 6 {
			p.edit(atTP(500, strengthen))
			met = append(met, rivalOf(p.fight()))
		}
		if players := slices.Sorted(slices.Values(met[:3])); !slices.Equal(players, []string{"At 380", "At 500", "At 620"}) {
			t.Errorf("met %q first", players)
		}
		for i, name := range met[3:] {
			if !isHouse(p.state(), name) || name == met[i+2] {
				t.Errorf("with the band used up, met %q", met[3:])
			}
		}
		r.advance(day, p)
		equal(t, "the next day, the house", isHouse(p.state(), rivalOf(p.fight())), false)
	})
}

// A crowd at one TP, as on a server's first day, must not all be sent to one King.
func TestMatchingSpreadsOverACrowd(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		for i := range 30 {
			r.king(r.Server, fmt.Sprint("King ", i))
		}
		p, met := r.king(r.Server, "Ada I"), map[string]int{}
		for range 25 {
			r.advance(day, p)
			p.edit(atTP(60, strengthen))
			met[rivalOf(p.fight())]++
		}
		if len(met) < 5 {
			t.Errorf("25 duels met only %v", met)
		}
	})
}

func TestRevenge(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		bully, victim := r.king(r.Server, "Ada I"), r.king(r.other, "Bede I")
		bully.edit(atTP(100, strengthen))
		victim.edit(atTP(100, weaken))
		attack := bully.fight()
		bully.do(career.SetLoadout{})

		d := must.Get(victim.Inbox(victim.ctx))[0]
		equal(t, "revenge", d.Revenge, api.RankedRevenge)
		wantError(t, "another player's defence", second(bully.Avenge(bully.ctx, d.ID)), api.NotFound)
		errs := together(10, func(int) error { return second(victim.Avenge(victim.ctx, d.ID)) })
		equal(t, "revenges taken", len(slices.DeleteFunc(errs, func(err error) bool { return err != nil })), 1)

		s := victim.state()
		equal(t, "duels", s.Duels, 1)
		equal(t, "the King avenged upon", s.History[0].Sides[duel.B], attack.Sides[duel.A])
		equal(t, "TP", s.TP, 100+s.History[0].Change)
		back := must.Get(bully.Inbox(bully.ctx))[0]
		equal(t, "a revenge's revenge", back.Revenge, api.NoRevenge)
		equal(t, "marked as a revenge", back.Avenging, true)
	})
}

func TestFarmingASecondAccountDoesNotPay(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		main := r.king(r.Server, "Ada I")
		main.edit(atTP(50, strengthen))
		puppet := r.register(r.other, "Puppet")
		puppet.do(career.Forge{})
		puppet.do(career.SetLoadout{})
		puppet.do(career.Crown{Name: "Puppet"})
		equal(t, "a stripped King's relics", main.fight().Sides[duel.B].King.Loadout, career.New(0).Loadout)
		equal(t, "meeting him twice in a day", rivalOf(main.fight()) == "Puppet", false)

		r.advance(day, main, puppet)
		main.edit(atTP(50, strengthen))
		puppet.edit(atTP(50, weaken))
		before := main.state()
		if thrown := puppet.fight(); thrown.Won || rivalOf(thrown) != "Ada I" {
			t.Fatalf("the puppet did not lose to his owner: %+v", thrown)
		}
		d := must.Get(main.Inbox(main.ctx))[0]
		equal(t, "revenge on a loser", d.Revenge, api.FriendlyRevenge)
		equal(t, "ranked", must.Get(main.Avenge(main.ctx, d.ID)).Bout.Ranked, false)
		after := main.state()
		equal(t, "TP, stars and gems", [3]int32{after.TP, after.Stars, after.Gems}, [3]int32{before.TP, before.Stars, before.Gems})
	})
}

func TestOnlyTheServersClockAndDiceCount(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada I")
		for range career.MaxCharges {
			equal(t, "the seed sent", p.do(career.Redeem{}).State.Seed, 0)
		}
		p.do(career.Forge{Sure: true})
		for _, body := range []string{`{"type":"redeem"}`, `{"type":"forge","sure":true}`} {
			early := p.raw("POST", "/v1/career/commands", body)
			early.key = api.NewKey(r.clock.Now().Add(23 * time.Hour))
			early.header = map[string][]string{api.TimeHeader: {"9999999999999"}, "Date": {"Thu, 01 Jan 2099 00:00:00 GMT"}}
			equal(t, body, early.send().status, 422)
		}
		r.advance(30*day, p)
		equal(t, "charges after a month", p.state().Charges, career.MaxCharges)
	})
}

func TestSeasonsTurnForEveryoneAtOnce(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		early := r.king(r.Server, "Ada I")
		early.edit(atTP(400, strengthen))
		r.advance(20*day, early)
		late := r.king(r.other, "Bede I")
		first := early.state()
		equal(t, "the season's end", late.state().SeasonEnds, first.SeasonEnds)
		equal(t, "the house", late.state().House[0], first.House[0])

		r.advance(8*day, early)
		s := early.state()
		equal(t, "season and TP", [2]int32{s.Season, s.TP}, [2]int32{2, 200})
		equal(t, "award", s.Cosmetics[0], career.Cosmetic{Piece: career.Bishop})
		equal(t, "a new house", s.House[0] != first.House[0], true)
		ladder := must.Get(early.Ladder(early.ctx, api.Standard))
		if ladder.Season != 2 || len(ladder.Top) != 1 || ladder.You.TP != 200 {
			t.Errorf("the new ladder is %+v", ladder)
		}
		equal(t, "a newcomer's season", r.king(r.Server, "Cnut I").state().Season, 2)
	})
}

func TestOnlyTheTopHundredAreSovereigns(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada I")
		r.king(r.Server, "Bede I").edit(atTP(890, weaken))
		db := r.sql()
		for i := range 100 {
			must.Get(db.Exec(`INSERT INTO kings SELECT $1, season, $2, lot, 0, 0, 0, contender FROM kings WHERE account = 1`, 1000+i, 2000+i))
		}
		p.edit(atTP(895, strengthen))
		bout := p.fight()
		s := p.state()
		if !bout.Won || s.TP < 900 || s.Rank().String() != "Queen I" || s.PeakRank != career.Queen {
			t.Errorf("outside the top 100 with %d TP, he is %s and has been %s", s.TP, s.Rank(), s.PeakRank)
		}
		ladder := must.Get(p.Ladder(p.ctx, api.Standard))
		equal(t, "rows", len(ladder.Top), api.BoardLength)
		equal(t, "the first", ladder.Top[0].Player, 1099)
		equal(t, "his place", ladder.You.Place, 0)

		must.Get(db.Exec(`DELETE FROM kings WHERE account = 1000`))
		r.advance(day, p)
		equal(t, "with room, after a win", p.fight().Won && p.state().PeakRank == career.Sovereign, true)
		equal(t, "his place then", must.Get(p.Ladder(p.ctx, api.Standard)).You.Place, 100)
	})
}

func TestRequiem(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada I")
		p.edit(atTP(700, strengthen))
		r.king(r.other, "Bede I").edit(weaken)
		p.do(career.EnterRequiem{})
		bout := p.do(career.Fight{Requiem: true}).Bout
		equal(t, "the rival, by Requiem's TP", rivalOf(*bout), "Bede I")
		ladder := must.Get(p.Ladder(p.ctx, api.Requiem))
		if len(ladder.Top) != 1 || ladder.Top[0].TP != bout.Change || ladder.Top[0].Wins != 1 {
			t.Errorf("after %+v, the ladder is %+v", bout, ladder)
		}
		equal(t, "Standard's TP", p.state().TP, 700)
		wantError(t, "another league", second(p.Ladder(p.ctx, "premier")), api.NotFound)
	})
}
