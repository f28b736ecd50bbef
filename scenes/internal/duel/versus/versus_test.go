package versus

import (
	"testing"

	"throne/game"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

func TestNoWordsCrossAKingsFaceOnAnUprightScreen(t *testing.T) {
	const chinBelowCrown = 175
	king := career.Contender{King: career.RandomKing(1, career.FullLoadout)}
	s := New(nil, Bookmark{Bout: career.Spar([2]career.Contender{king, king}, 1)}, nil)
	for _, size := range [][2]int{{320, 568}, {360, 640}, {375, 812}, {768, 1024}} {
		s.Layout(ui.NewView(game.Viewport{Width: size[0], Height: size[1], Density: 1, Touch: true}, 1))
		for _, k := range s.corners {
			if chin := k.feet.Y - (kingart.Height-chinBelowCrown)*k.scale; chin > k.card.Y {
				t.Errorf("at %v the chin is at %.0f, and the epithet starts at %.0f", size, chin, k.card.Y)
			}
		}
	}
}
