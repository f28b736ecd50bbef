package main

import (
	"bufio"
	"fmt"
	"strings"
	"time"

	"throne/internal/modes"
	"throne/sim/duel"
	"throne/sim/replay"
)

// atOnce is the speed of a telling that never waits.
const atOnce = 0

var toneInks = map[duel.Tone]ink{
	duel.TonePlain:  faintInk,
	duel.ToneHit:    plainInk,
	duel.ToneCrit:   goldInk,
	duel.ToneHeal:   greenInk,
	duel.ToneStatus: cyanInk,
	duel.ToneEpic:   magentaInk,
}

// tell prints a fight as a table of time, both Kings' HP and what happened,
// at speed times real time.
func (c *console) tell(f *duel.Fight, speed float64) error {
	out := bufio.NewWriter(c.out) // keeps the first error for Flush
	for side, king := range f.Kings {
		fmt.Fprintf(out, "%c  %s\n", 'A'+side, c.introduce(king))
	}
	fmt.Fprintf(out, "\n%s\n", c.paint(faintInk, "  Time  HP A  HP B"))
	fmt.Fprintf(out, "%s  The duel begins.\n", c.columns(f, 0))

	var now duel.Tick
	for _, line := range f.Narrate() {
		if speed != atOnce && line.Tick > now {
			if err := out.Flush(); err != nil {
				return err
			}
			c.sleep(time.Duration(seconds(line.Tick-now) / speed * float64(time.Second)))
			now = line.Tick
		}
		fmt.Fprintf(out, "%s  %s\n", c.columns(f, line.Tick), c.paint(toneInks[line.Tone], line.Text))
	}

	result := f.Result
	verdict := fmt.Sprintf("%s wins in %s s with %d HP left.",
		modes.SeatNames(f.Kings)[result.Winner], result.Ticks.Text(), f.At(result.Ticks)[result.Winner].HP.Ceil())
	fmt.Fprintf(out, "\n%s\nRules   %s\nSeed    %d\nHash    %s\nReplay  %s\n",
		c.paint(boldInk, verdict), f.Rules.Name(), f.Seed, result.Hash, replay.DuelCode(f))
	return out.Flush()
}

func (c *console) introduce(k duel.King) string {
	var stats, relics []string
	for stat := range duel.StatCount {
		stats = append(stats, fmt.Sprintf("%s %d", stat, k.Stats[stat]))
	}
	for _, id := range k.Slots() {
		if id != duel.NoRelic {
			relics = append(relics, id.Name())
		}
	}
	if len(relics) == 0 {
		relics = []string{"No relics"}
	}
	return fmt.Sprintf("%s (%s, %s)  %s\n   %s", c.paint(boldInk, k.Name), k.Element.Name(), k.Tactic.Name(),
		strings.Join(stats, "  "), c.paint(faintInk, strings.Join(relics, ", ")))
}

// columns gives the time and the HP that both Kings have as a tick ends.
func (c *console) columns(f *duel.Fight, t duel.Tick) string {
	var hp [2]string
	for side, king := range f.At(t) {
		hpInk := plainInk
		if king.HP*3 < king.MaxHP {
			hpInk = redInk
		}
		hp[side] = c.paint(hpInk, fmt.Sprintf("%6d", king.HP.Ceil()))
	}
	return c.paint(faintInk, fmt.Sprintf("%3d.%ds", t.Tenths()/10, t.Tenths()%10)) + hp[duel.A] + hp[duel.B]
}

func seconds(t duel.Tick) float64 { return float64(t) / float64(duel.Second) }
