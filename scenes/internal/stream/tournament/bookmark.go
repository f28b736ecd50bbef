package tournament

import (
	"throne/sim/bracket"
	"throne/sim/duel"
	"throne/sim/rulefile"
)

// LobbyBookmark is what has been gathered in the lobby.
type LobbyBookmark struct {
	Entrants []markedEntrant `json:"entrants"`
	LeftOut  []string        `json:"left_out,omitempty"`
	BestOf   int             `json:"best_of"`
	Rules    rulefile.Ref    `json:"rules"`
}

type markedEntrant struct {
	King   duel.King `json:"king"`
	Posted duel.King `json:"posted"`
	Viewer string    `json:"viewer,omitempty"`
	Hidden bool      `json:"hidden,omitempty"`
}

// Bookmark returns what is in the lobby now.
func (l *Lobby) Bookmark() LobbyBookmark {
	m := LobbyBookmark{LeftOut: l.refused, BestOf: l.bestOf, Rules: rulefile.RefTo(l.rules.Rules)}
	for _, w := range l.queue {
		m.Entrants = append(m.Entrants, markedEntrant{w.King, w.posted, w.Viewer, w.Hidden})
	}
	return m
}

// Restore fills an empty lobby as it was.
func (l *Lobby) Restore(m LobbyBookmark) {
	for _, e := range m.Entrants {
		l.queue = append(l.queue, waiting{bracket.Entrant{King: e.King, Viewer: e.Viewer, Hidden: e.Hidden}, e.Posted})
	}
	l.refused, l.bestOf = m.LeftOut, m.BestOf
	l.rules.Use(m.Rules.Rules())
}

// ShowBookmark is a tournament as it stands.
type ShowBookmark struct {
	File     string `json:"file"`
	Running  bool   `json:"running,omitempty"`
	Fighting bool   `json:"fighting,omitempty"`
}

// Bookmark returns how the tournament stands now.
func (s *Show) Bookmark() ShowBookmark {
	return ShowBookmark{string(s.tournament.File()), s.running, s.fighting}
}

// Restore carries on as the show was, so that a game which is open above it counts.
func (s *Show) Restore(m ShowBookmark) { s.running, s.fighting = m.Running, m.Fighting }
