package scenes

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/modes"
	"throne/internal/video"
	"throne/scenes/internal/duel/film"
	"throne/scenes/internal/stream/tournament"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// Video describes the video of a duel or a tournament.
type Video struct {
	// Title is for its file's name. Caption is up throughout a duel.
	Title, Caption string
	Format         video.Format
	// Size is in pixels. One that is taller than it is wide is composed for 9:16.
	Size       image.Point
	Speed      int
	Highlights bool

	parts func(caption string) []film.Part
}

// Video returns the input as a video, of which the caller chooses the rest.
func (in Input) Video() (Video, error) {
	switch it := in.contents.(type) {
	case modes.Game:
		if _, isRun := it.Played.(*gauntlet.Run); isRun {
			return Video{}, errors.New("this is a run of the Gauntlet, and only single duels and tournaments can be saved as video")
		}
		fight, ok := it.Played.(*duel.Fight)
		if !ok {
			return Video{}, fmt.Errorf("this is a code of %s, and only duels and tournaments can be saved as video", modes.Find(it.Mode).Name)
		}
		bout := career.BoutOf(fight)
		parts := func(caption string) []film.Part { return []film.Part{film.Duel{Bout: bout, Caption: caption}} }
		return Video{Title: modes.BoutTitle(bout), parts: parts}, nil
	case *bracket.Tournament:
		for more := true; more; {
			_, more = it.Play()
		}
		return Video{Title: "tournament", parts: func(string) []film.Part { return tournament.Film(it) }}, nil
	default:
		return Video{}, errors.New("this is neither a duel's replay nor a tournament's file")
	}
}

// Export makes the video in a hidden window, so a process can call it only once
// and cannot also run the game. It tells progress the share that has been drawn.
func (v Video) Export(ctx context.Context, out video.Output, progress func(share float64)) (where string, err error) {
	f := film.Film{Parts: v.parts(v.Caption), Size: v.Size, Speed: v.Speed, Highlights: v.Highlights}
	job, err := film.Start(f, v.Format, out)
	if err != nil {
		return "", err
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	windowErr := game.Window{Size: image.Pt(64, 64)}.Run(exportLoop{ctx, job, progress})
	job.Cancel() // which leaves a finished video alone
	if where, err = job.Result(); err != nil && windowErr != nil {
		return "", windowErr
	}
	return where, err
}

// exportLoop is a game that does nothing but run a job.
type exportLoop struct {
	ctx      context.Context
	job      *film.Job
	progress func(float64)
}

func (s exportLoop) Update() error {
	// A hidden window has only 60 updates a second, so each makes many frames.
	if s.ctx.Err() != nil || s.job.Step(200*time.Millisecond) {
		return ebiten.Termination
	}
	s.progress(s.job.Progress())
	return nil
}

func (exportLoop) Draw(*ebiten.Image) {}

func (exportLoop) Layout(width, height int) (int, int) { return width, height }
