package duel_test

import (
	"testing"

	"throne/game"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/sim/career"
)

// slowCareer answers only when it is told to.
type slowCareer struct {
	game.Career
	answer func(error)
}

func (c *slowCareer) Send(_ career.Command, done func(error)) { c.answer = done }

func TestACareerThatHasBeenLeftNeitherBlocksNorSteersTheGame(t *testing.T) {
	w, away := scenes.NewApp(drive.HostWith(t, career.New(1)), 1), new(slowCareer)
	w.Career = away
	w.Send(career.Fight{}, func() { t.Error("its fight was shown on another career") })
	w.Career = w.Session
	w.Send(career.Forge{}, nil)
	w.Flush()
	if !w.Session.State().Forged() {
		t.Error("a command was ignored")
	}
	away.answer(nil)
}
