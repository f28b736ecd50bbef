// Package gauntletfilm makes the videos of a run of the Gauntlet.
package gauntletfilm

import (
	"fmt"
	"strconv"

	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/duel/film"
	gauntletui "throne/scenes/internal/duel/gauntlet"
	"throne/scenes/internal/duel/stage"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

const (
	// reelSeconds is the most that a reel lasts, however many bouts the run had.
	reelSeconds = 58
	// longestExcerpt is a bout's most, in seconds. A boss gets half as much again.
	longestExcerpt = 4
)

// Subjects returns a run's reel, and then each of its fights. The run must have had one.
func Subjects(run *gauntlet.Run, worn career.Attire) []export.Subject {
	subjects := []export.Subject{reel(run, worn)}
	for i := range run.History {
		part := duelOf(run, i, worn)
		subjects = append(subjects, export.Subject{
			Key: strconv.Itoa(i + 1), Name: fmt.Sprint("Fight ", i+1), About: part.Caption + ", against " + run.History[i].Foe.Name + ".",
			Title: run.Build.Name + " vs " + run.History[i].Foe.Name, Parts: []film.Part{part}, Poster: part.Poster(),
		})
	}
	return subjects
}

// reel is the finish of every bout, and the verdict of the last.
func reel(run *gauntlet.Run, worn career.Attire) export.Subject {
	var shares float64
	for i := range run.History {
		shares += shareOf(&run.History[i])
	}
	seconds := min(longestExcerpt, (reelSeconds-film.EndingSeconds)/shares)
	subject := export.Subject{Key: "reel", Name: "Reel", About: "The finish of every bout, in under a minute.", Title: run.Build.Name + " in the Gauntlet"}
	for i := range run.History {
		bout := &run.History[i]
		last := i == len(run.History)-1
		part := duelOf(run, i, worn)
		part.Excerpt = &film.Excerpt{Seconds: seconds * shareOf(bout), Verdict: last, Minor: !last && !gauntlet.IsBossBout(bout.Number)}
		subject.Parts = append(subject.Parts, part)
		subject.Poster = part.Poster()
	}
	return subject
}

func shareOf(bout *gauntlet.Bout) float64 {
	if gauntlet.IsBossBout(bout.Number) {
		return 1.5
	}
	return 1
}

func duelOf(run *gauntlet.Run, fight int, worn career.Attire) film.Duel {
	return film.Duel{Caption: Caption(&run.History[fight]), Source: runFight{run, fight, worn}}
}

// runFight is one of a run's fights, as a [film.Source].
type runFight struct {
	run   *gauntlet.Run
	index int
	worn  career.Attire
}

func (f runFight) Fight() *duel.Fight { return f.run.History[f.index].Fight() }

func (f runFight) Show() *stage.Show { return Show(f.run, f.index, f.worn) }

// Caption says where in its run a bout stands.
func Caption(bout *gauntlet.Bout) string {
	return fmt.Sprintf("Gauntlet · Bout %d of %d", bout.Number+1, gauntlet.Bouts)
}

// Show prepares one of a run's fights, whose verdict says what it meant for the run.
func Show(run *gauntlet.Run, fight int, worn career.Attire) *stage.Show {
	bout := &run.History[fight]
	show := gauntletui.Show(bout, worn)
	show.Award.Note = fmt.Sprintf("Bout %d of %d, at height %d", bout.Number+1, gauntlet.Bouts, run.Height)
	last := fight == len(run.History)-1
	switch {
	case last && run.Phase == gauntlet.Won:
		show.Award.Title = "The Gauntlet is won"
	case last && run.Phase == gauntlet.Lost:
		show.Award.Title = "The run is over"
	case bout.Won():
		show.Award.Title = "The run goes on"
	default:
		show.Award.Title = "A crown is lost"
	}
	return show
}
