package home_test

import (
	"testing"

	"throne/game"
	"throne/scenes/internal/drive"
	"throne/sim/career"
)

type calmSystem struct{ game.Host }

func (calmSystem) ReducedMotion() bool { return true }

func TestTheSettingsSayWhenTheSystemReducesMotion(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "settings", drive.Phone)
	p.Host = calmSystem{p.Host}
	p.Settle()
	p.Expect("Reduced by system")
	p.CheckLayout("settings")
	if !p.Control("Motion more").Disabled {
		t.Error("a button offers to change it")
	}
}
