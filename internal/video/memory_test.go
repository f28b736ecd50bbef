package video

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// download returns a Memory, and the buffer that it delivers to.
func download(limit int64) (*Memory, *bytes.Buffer) {
	file := new(bytes.Buffer)
	return &Memory{Title: "Björn vs Ann", Limit: limit, Deliver: func(name string, pieces [][]byte) (string, error) {
		file.Write(bytes.Join(pieces, nil))
		return name, nil
	}}, file
}

func TestAVideoInMemoryIsTheSameAsOnDisk(t *testing.T) {
	for format, want := range map[Format]string{MOV: "throne-Björn-vs-Ann.mov", GIF: "throne-Björn-vs-Ann.gif", PNG: "throne-Björn-vs-Ann.zip"} {
		out, file := download(1 << 30)
		name, err := recordCard(out, format)
		if name != want || err != nil {
			t.Fatalf("%s is %q: %v", format, name, err)
		}
		path, err := recordCard(&File{Path: FreePath(t.TempDir(), "", format)}, format)
		if err != nil {
			t.Fatal(err)
		}
		if format != PNG {
			if onDisk, _ := os.ReadFile(path); !bytes.Equal(file.Bytes(), onDisk) {
				t.Errorf("%s differs", format)
			}
			continue
		}
		zipped, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
		if err != nil {
			t.Fatal(err)
		}
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			onDisk, _ := fs.ReadFile(os.DirFS(path), entry.Name())
			if packed, err := fs.ReadFile(zipped, entry.Name()); !bytes.Equal(packed, onDisk) {
				t.Errorf("%s differs: %v", entry.Name(), err)
			}
		}
		if len(zipped.File) != cardFrames+1 {
			t.Errorf("the zip holds %d files", len(zipped.File))
		}
	}
}

func TestAHeldFileIsRewrittenAcrossItsPieces(t *testing.T) {
	out, file := download(1 << 30)
	_ = out.Begin(MOV)
	f, _ := out.Create("")
	want := bytes.Repeat([]byte("a"), 2*pieceSize+2)
	_, _ = f.Write(want)
	for _, at := range []int{pieceSize - 2, 2*pieceSize - 1} {
		_, _ = f.Seek(int64(at), io.SeekStart)
		_, _ = f.Write([]byte("1234"))
		want = append(want[:at], append([]byte("1234"), want[min(at+4, len(want)):]...)...)
	}
	if _, err := out.Keep(); err != nil || !bytes.Equal(file.Bytes(), want) {
		t.Errorf("%d bytes differ from the %d wanted: %v", file.Len(), len(want), err)
	}
}

func TestAVideoTooLargeForMemorySaysWhatToChange(t *testing.T) {
	out, file := download(2000)
	if _, err := recordCard(out, MOV); err == nil || !strings.Contains(err.Error(), "smaller size") || file.Len() > 0 {
		t.Errorf("%v, with %d bytes delivered", err, file.Len())
	}
}
