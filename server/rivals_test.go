package server_test

import (
	"testing"

	"throne/internal/testkit/must"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestRivalsAreTheKingsThatAFightCouldDraw(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada")
		p.edit(func(s *career.State) { s.TP = 300 })
		equal(t, "rivals when alone", len(must.Get(p.Rivals(p.ctx))), 0)
		for name, tp := range map[string]int32{"Low": 179, "Below": 240, "Level": 300, "High": 421} {
			r.king(r.other, name).edit(func(s *career.State) { s.TP = tp })
		}
		rivals := must.Get(p.Rivals(p.ctx))
		if len(rivals) != 2 || rivals[0].King.Name != "Level" || rivals[1].King.Name != "Below" {
			t.Fatalf("the rivals are %+v", rivals)
		}
		met := p.fight().Sides[duel.B].King
		equal(t, "the King met is one of them", met == rivals[0].King || met == rivals[1].King, true)
		for _, rival := range must.Get(p.Rivals(p.ctx)) {
			equal(t, "he is still listed", rival.King == met, false)
		}
	})
}
