// Package videotest reads videos back with ffmpeg's tools, for tests.
package videotest

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Need skips a test that lacks a program. In CI it fails instead.
func Need(tb testing.TB, program string) (path string) {
	tb.Helper()
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		tb.Fatal(err)
	} else if err != nil {
		tb.Skip(err)
	}
	return path
}

// StandIn puts a shell script first on the path as ffmpeg. It claims the
// encoders that it is given, and otherwise runs the script.
func StandIn(tb testing.TB, encoders, script string) {
	tb.Helper()
	if runtime.GOOS == "windows" {
		tb.Skip("the stand-in for ffmpeg is a shell script")
	}
	dir := tb.TempDir()
	script = "#!/bin/sh\ncase $2 in -encoders) echo " + encoders + "; exit; esac\n" + script + "\n"
	if err := os.WriteFile(filepath.Join(dir, "ffmpeg"), []byte(script), 0o700); err != nil {
		tb.Fatal(err)
	}
	tb.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

// run fails the test if the program so much as complains.
func run(tb testing.TB, program string, args ...string) []byte {
	tb.Helper()
	var complaints strings.Builder
	cmd := exec.Command(Need(tb, program), append([]string{"-v", "error"}, args...)...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		tb.Fatalf("%v: %v: %s", cmd, err, &complaints)
	}
	return out
}

// Stream is what ffprobe says of a track.
type Stream struct {
	Codec         string `json:"codec_name"`
	Width, Height int
	Rate          string `json:"r_frame_rate"`
	Pixels        string `json:"pix_fmt"`
	Range         string `json:"color_range"`
	Matrix        string `json:"color_space"`
	Primaries     string `json:"color_primaries"`
	Transfer      string `json:"color_transfer"`
	Frames        int    `json:"nb_read_frames,string"`
	SampleRate    int    `json:"sample_rate,string"`
	Channels      int
}

// Probe returns a file's tracks.
func Probe(tb testing.TB, path string) []Stream {
	tb.Helper()
	var file struct{ Streams []Stream }
	if err := json.Unmarshal(run(tb, "ffprobe", "-count_frames", "-show_streams", "-of", "json", "file:"+path), &file); err != nil {
		tb.Fatal(err)
	}
	return file.Streams
}

// Pictures decodes a file's frames, which must be of a size.
func Pictures(tb testing.TB, path string, size image.Point) (pictures []*image.RGBA) {
	tb.Helper()
	// Opus's lead-in starts a WebM's picture 7 ms late, which would repeat its first frame.
	raw := run(tb, "ffmpeg", "-i", "file:"+path, "-vf", "setpts=PTS-STARTPTS", "-f", "rawvideo", "-pix_fmt", "rgba", "-")
	for n := 4 * size.X * size.Y; len(raw) >= n; raw = raw[n:] {
		pictures = append(pictures, &image.RGBA{Pix: raw[:n], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}})
	}
	return pictures
}

// Sound decodes a file's sound, left then right.
func Sound(tb testing.TB, path string) []float32 {
	tb.Helper()
	raw := run(tb, "ffmpeg", "-i", "file:"+path, "-f", "f32le", "-")
	samples := make([]float32, len(raw)/4)
	if _, err := binary.Decode(raw, binary.LittleEndian, samples); err != nil {
		tb.Fatal(err)
	}
	return samples
}
