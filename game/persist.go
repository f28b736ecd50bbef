package game

import "throne/internal/save"

// Evictable is a [Host] that may erase its storage unasked, as a browser does.
type Evictable interface {
	// Persist asks for the storage to be kept. answer is called from a later Update, if ever.
	Persist(answer func(granted bool))
}

// persistence is how far the game has got in asking an [Evictable] host.
type persistence struct {
	asked, refused bool
}

// menuDepth is the most scenes that are open at the title or on a mode's first screen, doors apart.
const menuDepth = 2

// guardStorage asks for the storage to be kept once the player has something to lose,
// and tells him once of a refusal. It does both at a menu, and not in the middle of a game.
func (g *Game) guardStorage() {
	host, evictable := g.Host.(Evictable)
	if !evictable || !g.atMenu() {
		return
	}
	p := &g.persistence
	// Some browsers put the question to the player, so it waits for a screen's opening too.
	if !p.asked && g.Stack.phase == fadingIn && g.hasProgress() {
		p.asked = true
		host.Persist(func(granted bool) { p.refused = !granted })
	}
	if p.refused && !g.Session.Settings().StorageWarned && !g.Session.Unsaved() {
		g.Session.Set(func(s *save.Settings) { s.StorageWarned = true })
		g.Session.Notify(Notice{
			Title: "Keep a copy",
			Text: "This browser may erase your progress: Safari does after seven days away. Export saves it all as a file. " +
				"Import, in the settings, brings it back, or into a copy on your home screen, which can start empty.",
			Yes: "Export", No: "Not now", Do: g.Session.Export,
		})
	}
}

func (g *Game) atMenu() bool {
	depth := len(g.Stack.Open())
	if g.Doors != nil {
		depth -= g.Doors()
	}
	return depth <= menuDepth
}

func (g *Game) hasProgress() bool {
	p := g.Session.Saved()
	dueled := p.Career.Duels > 0 || !p.Gauntlet.Novice()
	// One replay may be only a link that he has followed.
	return dueled || len(p.Annals.Dynasties) > 0 || !p.Phalanx.Novice() || !p.Skirmish.Novice() || len(g.Archive.Library()) > 1
}
