package main

import (
	"os"
	"os/exec"
)

// bulky is the packages that are large and do little in a frame. Compiling them
// without inlining shortens the download.
var bulky = []string{
	"archive", "crypto", "encoding/asn1", "encoding/gob", "encoding/xml", "go", "log", "math/big", "mime", "net", "regexp", "text", "vendor",
	"github.com/abema", "github.com/coder", "github.com/go-text", "go.yaml.in", "golang.org/x/image/tiff", "golang.org/x/text",
	"bufio", "context", "encoding/json", "flag", "fmt", "os", "reflect", "strconv", "time", "github.com/boombuler",
	"throne/game/online", "throne/internal/save", "throne/server", "throne/sim/bracket", "throne/sim/internal/outline", "throne/sim/kingfile",
	"throne/sim/replay", "throne/sim/rulefile",
}

type compile struct {
	Package string `arg:""`
	Game    string `arg:"" help:"The file to write."`
}

func (c *compile) Run() error {
	// The browser's fetch speaks HTTP/2, so Go's own is dead weight.
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-tags=nethttpomithttp2", "-o", c.Game}
	for _, library := range bulky {
		args = append(args, "-gcflags="+library+"/...=-l")
	}
	build := exec.Command("go", append(args, c.Package)...)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return build.Run()
}
