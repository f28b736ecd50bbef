//go:build unix

package save_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

const decadeDays = 3653

// decade returns a profile and a library after ten years of a duel and a draw each
// day, and a reign and a favourite each week. Phalanx, Skirmish and the dailies keep
// only totals and their latest games, which it takes from the fixture.
func decade(b *testing.B) (p save.Profile, library save.Library) {
	p = must.Get(save.Decode(fixtures(b)["profile-v2.json"]))
	p.Annals = save.Annals{}
	ids, now := decks.IDs(), p.Career.Clock
	for day := range decadeDays {
		now += 24 * 60 * 60
		for _, c := range []career.Command{career.Fight{}, career.Redeem{}, career.AcknowledgeSeason{}} {
			p.Career, _ = p.Career.Apply(c, now) // a day may have no candle, or no news
		}
		p.Chronicle = chronicle.Challenged(p.Chronicle, day%2 == 0, int32(day))
		bout, _ := p.Career.LastBout()
		title := bout.Sides[duel.A].King.Name + " vs " + bout.Sides[duel.B].King.Name
		library = library.With(save.Replay{Text: replay.DuelCode(bout.Fight()), Mode: "duel", Title: title, Occasion: "Ranked", Result: title, At: int64(now)})
		week := day / 7
		if day%7 == 0 {
			line := rule(decks.BuiltIn(ids[week%len(ids)]), dice.Seed(day))
			dynasty := save.Dynasty{Replay: week/len(ids)%2 == 1}
			for _, r := range line {
				dynasty, p.Chronicle = dynasty.Succeeded(save.ReignOf(r)), chronicle.Reigned(p.Chronicle, r)
			}
			p.Annals = p.Annals.With(dynasty)
			library = library.Starred(save.Replay{Text: replay.ReignCode(line[0]), Mode: "reign", Title: line[0].Deck().Title, At: int64(now)}, true)
		}
	}
	return p, library
}

// rule plays a dynasty for as long as it has an heir with a deck.
func rule(deck *reign.Deck, seed dice.Seed) (line []*reign.Reign) {
	var legacy reign.Legacy
	for deck != nil {
		r, mind := reign.Begin(deck, seed, legacy), playtest.Historical.Begin(seed)
		for r.Phase() != reign.Ended {
			_ = r.Play(mind.Choose(r)) // a player gives only legal answers
		}
		line, deck = append(line, r), nil
		if len(r.Heirs()) > 0 {
			heir := r.Heirs()[0]
			deck, legacy = decks.BuiltIn(heir.Deck), r.Legacy(heir)
		}
	}
	return line
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkDecade reports the mean CPU time, and the median elapsed time with the disk's syncs.
func BenchmarkDecade(b *testing.B) {
	p, library := decade(b)
	dir := b.TempDir()
	store, archive := save.NewStore(save.Dir(dir)), save.Archive{Storage: save.Dir(dir)}
	b.Logf("%d duels, %d seasons, %d dynasties, %d replays", p.Career.Duels, p.Career.Season, len(p.Annals.Dynasties), len(library))
	for _, job := range []struct {
		name, file string
		do         func() error
	}{
		{"save", "profile.json", func() error { return store.Save(p) }},
		{"load", "profile.json", func() error {
			_, err := save.NewStore(save.Dir(dir)).Load()
			return err
		}},
		{"add-replay", "replays.json", func() (err error) {
			library, _, err = archive.Edit(func(save.Library) save.Library {
				return library.With(save.Replay{Text: fmt.Sprintf("%0*d", len(library[0].Text), time.Now().UnixNano())})
			})
			return err
		}},
		{"read-library", "replays.json", func() error {
			_, err := archive.Library()
			return err
		}},
	} {
		b.Run(job.name, func(b *testing.B) {
			var times []time.Duration
			cpu := cpuTime()
			for b.Loop() {
				began := time.Now()
				if err := job.do(); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric((cpuTime()-cpu).Seconds()*1000/float64(len(times)), "cpu-ms")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(float64(must.Get(os.Stat(filepath.Join(dir, job.file))).Size())/1000, "kB")
			b.ReportMetric(0, "ns/op")
		})
	}
}
