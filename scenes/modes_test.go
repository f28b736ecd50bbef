package scenes

import (
	"slices"
	"testing"

	"throne/internal/modes"
	"throne/internal/testkit/must"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
)

func TestEachModeHasItsScreens(t *testing.T) {
	if !slices.EqualFunc(modes.All, modeScreens, func(m modes.Mode, screens nav.Mode) bool { return m.ID == screens.ID }) {
		t.Error("modeScreens does not follow modes.All")
	}
}

func TestNoTwoRowsOrScenesShareAName(t *testing.T) {
	var rows []string
	for _, section := range sections() {
		for _, row := range section.Rows {
			rows = append(rows, row.Name)
		}
	}
	for _, names := range [][]string{rows, Names()} {
		slices.Sort(names)
		if len(slices.Compact(slices.Clone(names))) != len(names) {
			t.Errorf("a name comes twice in %v", names)
		}
	}
}

func TestASamplesClockStandsStill(t *testing.T) {
	s := must.Get(NewSample("hub", SampleSeed))
	s.Play(1)
	if now := s.Host.Now().Unix(); now != int64(sample.Now) {
		t.Errorf("it reads %d", now)
	}
}
