package save

import (
	"os"
	"testing"
	"time"
)

func TestASaveWaitsForAScannerToCloseTheFile(t *testing.T) {
	dir := Dir(t.TempDir())
	mustWrite(t, dir, mainFile, []byte("old"))
	scanner, err := os.Open(dir.path(mainFile)) // which stops a rename, until it is closed
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = scanner.Close() })
	mustWrite(t, dir, mainFile, []byte("new"))
	if got := string(mustRead(t, dir, mainFile)); got != "new" {
		t.Errorf("the file holds %q", got)
	}
}
