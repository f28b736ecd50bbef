package main

import (
	"encoding/json"
	"io"
	"os"
	"runtime"
	"time"

	"golang.org/x/term"
)

// console is the outside world of a command. Results go to out, and progress
// and errors to err.
type console struct {
	in       io.Reader
	out, err io.Writer

	outIsTerminal, errIsTerminal bool
	coloured                     bool
	sleep                        func(time.Duration)
}

func newConsole(in io.Reader, out, err io.Writer) *console {
	c := &console{in: in, out: out, err: err, sleep: time.Sleep}
	c.outIsTerminal, c.errIsTerminal = isTerminal(out), isTerminal(err)
	c.coloured = c.outIsTerminal && colourWanted()
	return c
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func colourWanted() bool {
	// The old Windows console prints escape codes as they are; Windows Terminal
	// announces itself.
	oldConsole := runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == "" && os.Getenv("TERM") == ""
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && !oldConsole
}

// printJSON writes v as one line of the result.
func (c *console) printJSON(v any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// ink is an ANSI text style.
type ink string

const (
	plainInk   ink = ""
	boldInk    ink = "1"
	faintInk   ink = "2"
	redInk     ink = "31"
	greenInk   ink = "32"
	goldInk    ink = "1;33"
	magentaInk ink = "35"
	cyanInk    ink = "36"
)

func (c *console) paint(i ink, text string) string {
	if !c.coloured || i == plainInk {
		return text
	}
	return "\x1b[" + string(i) + "m" + text + "\x1b[0m"
}
