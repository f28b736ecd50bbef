package drive

import (
	"throne/internal/save"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/replay"
)

// SavedTournament returns the tournament that is stored.
func (p *Player) SavedTournament() *bracket.Tournament {
	p.T.Helper()
	t, err := save.Archive{Storage: p.Device.Saves}.Tournament()
	if t == nil {
		p.T.Fatalf("no tournament is saved: %v", err)
	}
	return t
}

// ChatOf returns a log with so many Kings in it.
func ChatOf(kings int) (log string) {
	for i := range kings {
		k := career.RandomKing(dice.Seed(i), career.FullLoadout)
		k.Name = "Rude" + string(rune('A'+i%26))
		log += "troll: " + replay.KingCode(k) + "\n"
	}
	return log
}
