package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/duel/film"
	"throne/scenes/internal/stream/tournament"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
)

func (p *player) savedTournament() *bracket.Tournament {
	p.t.Helper()
	t, err := save.Archive{Storage: p.host.Saves}.Tournament()
	if t == nil {
		p.t.Fatalf("no tournament is saved: %v", err)
	}
	return t
}

func chatOf(kings int) (log string) {
	for i := range kings {
		k := career.RandomKing(dice.Seed(i), career.FullLoadout)
		k.Name = "Rude" + string(rune('A'+i%26))
		log += "troll: " + replay.KingCode(k) + "\n"
	}
	return log
}

func TestATournamentPlaysItselfFromChatToCrowningAndCanBeResumed(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "splash", phone)
	p.Session.Set(func(s *save.Settings) { s.Speed = 4 })
	host.clipboard = chatOf(3) + "late: throne1k0123"
	p.tap("Tournament", "Paste codes", "Paste codes")
	p.expect("3 of 64", "cut off", "1 in all")
	p.tap("Series less", "START")
	p.expect("Semi-final", "%")
	p.tap("PLAY")
	for len(p.savedTournament().Games()) < 1 {
		p.wait(1)
	}
	p.wait(9) // into the final, which is cut short

	p = start(t, host, "splash", desktop)
	p.tap("Tournament", "Resume")
	p.expect("Final", "Up next")
	p.tap("PLAY", "Stream view")
	for range 100 {
		p.wait(1)
	}
	played := p.savedTournament()
	if len(played.Games()) != 2 || played.Champion() == bracket.Nobody || !p.Streaming() || len(p.Archive.Library()) != 2 {
		t.Fatalf("after %d games it says %q", len(played.Games()), p.words())
	}
	p.press(input.Keyboard, input.Stream)
	p.settle()
	p.locate("Export video")

	p.tap("Save file")
	files, _ := filepath.Glob(filepath.Join(host.Downloads, "*.json"))
	shared, _ := os.ReadFile(files[0])
	friend := start(t, hostWith(t, career.New(2)), "splash", desktop)
	if friend.drop("cup.json", string(shared)); friend.savedTournament().Champion() != played.Champion() || !strings.Contains(friend.words(), "AGAIN") {
		t.Errorf("the shared file opens as %q", friend.words())
	}
}

func TestAHiddenNameReachesNoGameAndNoReplay(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	p.tap("Tournament")
	p.paste(chatOf(1))
	p.tap("Hide all names")
	p.paste(chatOf(2))
	p.tap("START", "Fight now")
	f, err := replay.ReadDuel([]byte(p.Archive.Library()[0].Text))
	if seen := p.words() + p.Archive.Library()[0].Title + f.Kings[duel.A].Name + f.Kings[duel.B].Name; err != nil || strings.Contains(seen, "Rude") {
		t.Errorf("it shows %q: %v", seen, err)
	}
	p.watch()
	p.tap("CONTINUE", "Names", "Rename 2")
	p.paste("Polite")
	p.tap("Rename", "Hide 1")
	if saved := p.savedTournament(); saved.Entrant(0).King.Name != "RudeA" || saved.Entrant(1).King.Name != "Polite" || len(saved.Games()) != 1 {
		t.Errorf("the saved entrants are %+v and %+v", saved.Entrant(0), saved.Entrant(1))
	}
}

func TestAnUnfinishedTournamentIsNotReplacedUnasked(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "lobby", desktop)
	p.tap("START", "Back", "Remove 1", "START", "Cancel")
	if size := p.savedTournament().Size(); size != 13 {
		t.Fatalf("the saved one has %d Kings", size)
	}
	if p.tap("START", "Replace it"); p.savedTournament().Size() != 12 {
		t.Error("it was not replaced")
	}
}

func TestTheLargestTournamentFitsEveryScreen(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	p.paste(chatOf(70))
	p.wait(2)
	p.expect("64 of 64", "6 in all")
	p.checkLayout("a full lobby")
	p.tap("Rename 16")
	p.checkLayout("renaming")
	p.tap("Cancel", "START")
	p.expect("Part 1 of 7")
	p.checkLayout("64 Kings")
	p.tap("Names")
	p.checkLayout("their names")
}

func TestAFilmHasWhatHasBeenPlayedAndLeavesTheTournamentAlone(t *testing.T) {
	roll, _ := bracket.Gather([]byte(chatOf(4)))
	cup, _ := bracket.New(duel.Tourney(), roll.Entrants, 3, 1)
	for more := true; more; _, more = cup.Play() {
		before, duels := string(cup.File()), 0
		parts := tournament.Film(cup)
		for _, part := range parts {
			if d, ok := part.(film.Duel); ok {
				if d.Bout.Fight().Result != cup.Games()[duels].Result {
					t.Errorf("%s is not game %d", d.Caption, duels)
				}
				duels++
			}
		}
		if duels != len(cup.Games()) || string(cup.File()) != before {
			t.Errorf("%d duels were filmed of %d", duels, len(cup.Games()))
		}
		if stills := len(parts) - duels; cup.Champion() != bracket.Nobody && stills != 4 {
			t.Errorf("three series and a crowning have %d stills", stills)
		}
	}
}
