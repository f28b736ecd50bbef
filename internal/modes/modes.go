// Package modes is the list of the game's modes, as far as they need no engine. The
// game and the commands both read and verify codes through it.
package modes

import (
	"slices"

	"throne/internal/chronicle"
	"throne/internal/save"
)

// All is every mode, in the order of the title's doors.
var All = []Mode{Duel, Reign, Phalanx, Skirmish}

// Mode is a way to play.
type Mode struct {
	// ID is stored in the library, and printed by the commands.
	ID, Name, Icon string
	// Records and Deeds are its chapter of the chronicle.
	Records []chronicle.Record
	Deeds   []chronicle.Deed

	// holds reports whether a text has one of its codes. It is nil for Duel, which
	// takes any other text and says what is wrong with it.
	holds func(text []byte) bool
	// read plays a code again. It fills in the hash even if that does not match.
	read func(text []byte) (Game, error)
}

// Game is what came of playing a code again.
type Game struct {
	Mode, Hash, Summary string
	// Played is the mode's own type of game, such as a *duel.Fight.
	Played any
}

// Read plays a code of any mode again, and checks its hash and any contests in it.
// With replay.ErrDesync it still gives the mode and the hash.
func Read(text []byte) (Game, error) {
	mode := Duel
	if i := slices.IndexFunc(All, func(m Mode) bool { return m.holds != nil && m.holds(text) }); i >= 0 {
		mode = All[i]
	}
	game, err := mode.read(text)
	game.Mode = mode.ID
	return game, err
}

// Find returns the mode that has an id, or else the zero one.
func Find(id string) Mode {
	for _, m := range All {
		if m.ID == id {
			return m
		}
	}
	return Mode{}
}

// Chapters returns the whole chronicle: a chapter for each mode, and then the Gauntlet's and the daily challenges'.
func Chapters() []chronicle.Chapter {
	var chapters []chronicle.Chapter
	for _, m := range All {
		chapters = append(chapters, chronicle.Chapter{Title: m.Name, Icon: m.Icon, Records: m.Records, Deeds: m.Deeds})
	}
	return append(chapters, chronicle.Gauntlet, chronicle.Daily)
}

// DeedsDone counts the deeds that a player has done, and all that there are.
func DeedsDone(p *save.Profile) (done, all int) {
	for _, chapter := range Chapters() {
		for _, deed := range chapter.Deeds {
			all++
			if deed.Done(p) {
				done++
			}
		}
	}
	return done, all
}

// versus is the title of a game between two.
func versus(first, second string) string { return first + " vs " + second }
