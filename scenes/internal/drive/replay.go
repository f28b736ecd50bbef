package drive

import (
	duelreplay "throne/scenes/internal/duel/replay"
	phalanxreplay "throne/scenes/internal/phalanx/replay"
	skirmishreplay "throne/scenes/internal/skirmish/replay"
)

// Position returns where a replay is, in seconds or actions.
func (p *Player) Position() float64 {
	switch s := p.Scene().Screen.(type) {
	case *phalanxreplay.Screen:
		return float64(s.Bookmark().At)
	case *skirmishreplay.Screen:
		return float64(s.Bookmark().At)
	default:
		return s.(*duelreplay.Screen).Seconds()
	}
}

// Moved returns how far something moves a replay.
func (p *Player) Moved(do func()) float64 {
	before := p.Position()
	do()
	return p.Position() - before
}

// ReplayIsPlaying reports whether a replay moves by itself.
func (p *Player) ReplayIsPlaying() bool { return p.Moved(func() { p.Wait(5) }) > 0 }
