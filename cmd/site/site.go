package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"throne/assets"
	"throne/cmd/site/internal/web"
)

// site is files by their paths.
type site map[string][]byte

// gameFile is gzipped WebAssembly. A host might unpack one that was named .gz.
const gameFile = "throne.bin"

// borrowed is what the loading page shares with the game.
var borrowed = map[string]string{
	"arena.svg": "art/stage/arena.svg",
	"logo.svg":  "art/badge/logo.svg",
	"title.ttf": "fonts/Cinzel_700Bold.ttf",
	"label.ttf": "fonts/BarlowCondensed_500Medium.ttf",
}

var pages = template.Must(template.ParseFS(web.Files, "*.tmpl"))

// assemble puts all but the page, the manifest and the worker in a folder named
// for its contents, so that no cache can mix two releases.
func assemble(wasm []byte) (site, error) {
	parts, err := gather(wasm)
	if err != nil {
		return nil, err
	}
	fill := struct {
		Release string
		Size    int
		Files   []string
	}{Release: parts.digest(), Size: len(parts[gameFile]), Files: []string{"manifest.webmanifest"}}
	s := site{}
	for _, name := range parts.names() {
		at := path.Join(fill.Release, name)
		s[at], fill.Files = parts[name], append(fill.Files, at)
	}
	for _, page := range pages.Templates() {
		var text bytes.Buffer
		if err := page.Execute(&text, fill); err != nil {
			return nil, err
		}
		s[strings.TrimSuffix(page.Name(), ".tmpl")] = text.Bytes()
	}
	return s, nil
}

func gather(wasm []byte) (site, error) {
	if !bytes.HasPrefix(wasm, []byte("\x00asm")) {
		return nil, errors.New("the game is not WebAssembly; build it with GOOS=js GOARCH=wasm")
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("cannot find Go's wasm_exec.js: %w", err)
	}
	parts, err := icons()
	if err != nil {
		return nil, err
	}
	take := func(name string, from fs.FS, at string) {
		data, missing := fs.ReadFile(from, at)
		parts[name], err = data, errors.Join(err, missing)
	}
	take("wasm_exec.js", os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js")
	take("loader.js", web.Files, "loader.js")
	for name, at := range borrowed {
		take(name, assets.Files, at)
	}
	parts[gameFile] = gzipped(wasm)
	return parts, err
}

func (s site) names() []string { return slices.Sorted(maps.Keys(s)) }

// digest covers the templates too, so a change to the page alone is a release.
func (s site) digest() string {
	hash := sha256.New()
	for _, name := range s.names() {
		hash.Write(s[name])
	}
	templates, _ := fs.Glob(web.Files, "*.tmpl") // the pattern is well formed
	for _, name := range templates {
		hash.Write([]byte(pages.Lookup(name).Root.String()))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(data)                                       // a buffer cannot fail
	_ = w.Close()
	return packed.Bytes()
}

func (s site) gzippedSize() (size int) {
	for _, data := range s {
		size += len(gzipped(data))
	}
	return size
}

// write replaces dir, unless that holds something other than an earlier build.
func (s site) write(dir string) error {
	entries, _ := os.ReadDir(dir) // writing will say what is wrong with it
	for _, entry := range entries {
		_, notRelease := os.Stat(filepath.Join(dir, entry.Name(), gameFile))
		if _, ours := s[entry.Name()]; !ours && notRelease != nil {
			return fmt.Errorf("%s holds %s, so it will not be replaced; name a new folder", dir, entry.Name())
		}
	}
	for _, entry := range entries {
		if entry.IsDir() {
			if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, data := range s {
		at := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(at), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(at, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
