package video

import (
	"context"
	"runtime"
)

// Support is which formats this machine can write. The zero value has only
// those that are built in.
type Support struct {
	ffmpeg   string
	encoders []string
	broken   error
}

// Survey looks for ffmpeg and asks what it can encode. That takes longer than a
// frame, so the answer comes later.
func Survey() <-chan Support {
	answer := make(chan Support, 1)
	go func() { answer <- survey(context.Background()) }()
	return answer
}

// Best returns the format to offer first: MP4 if it can be written, or else MOV.
// A browser has no MOV, and a phone's apps seldom play it, so on those it is GIF.
func (s Support) Best() Format {
	switch {
	case s.Check(MP4) == nil:
		return MP4
	case runtime.GOOS == "js", runtime.GOOS == "android", runtime.GOOS == "ios":
		return GIF
	default:
		return MOV
	}
}
