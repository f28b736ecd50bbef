package main

import (
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"throne/internal/parallel"
)

const (
	mostGames = 1_000_000_000
	// chunkGames is some 10 ms of duels: enough to hide the cost of sharing them
	// out, and little enough that the cores finish together.
	chunkGames = 1024
	// progressDelay keeps the progress bar from flashing up in a short run.
	progressDelay = time.Second
)

// checkRange returns the error for a flag that is out of its range.
func checkRange[N int | int64](flag string, n, least, most N) error {
	if n < least || n > most {
		return fmt.Errorf("%s must be from %d to %d", flag, least, most)
	}
	return nil
}

// playEach plays games on every core, with a progress bar, and hands their results to
// add one at a time, in any order.
func playEach[T any](c *console, games int64, play func(game int64) (T, error), add func(T)) error {
	report, done := c.progress("Playing", games, progressDelay), int64(0)
	return parallel.Each(games, play, func(_ int64, result T) {
		add(result)
		done++
		report(done)
	})
}

// playInChunks is [playEach] for games too quick to share out singly.
func playInChunks[T any](c *console, games int64, play func(first, last int64) T, add func(T)) {
	_ = playEach(c, (games+chunkGames-1)/chunkGames, func(chunk int64) (T, error) {
		return play(chunk*chunkGames, min((chunk+1)*chunkGames, games)), nil
	}, add) // no chunk fails
}

// progress returns a function that moves a bar on a terminal, once the work has
// lasted for delay. The bar clears itself on reaching total.
func (c *console) progress(doing string, total int64, delay time.Duration) func(done int64) {
	if !c.errIsTerminal {
		return func(int64) {}
	}
	var bar *progressbar.ProgressBar
	began := time.Now()
	return func(done int64) {
		if bar == nil {
			if time.Since(began) < delay {
				return
			}
			bar = progressbar.NewOptions64(total,
				progressbar.OptionSetWriter(c.err),
				progressbar.OptionSetDescription(doing),
				progressbar.OptionThrottle(100*time.Millisecond),
				progressbar.OptionClearOnFinish(),
			)
		}
		_ = bar.Set64(done) // a bar that cannot be drawn is no reason to stop
	}
}
