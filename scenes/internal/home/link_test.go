package home_test

import (
	"strings"
	"testing"

	"throne/scenes/internal/drive"
	"throne/sim/career"
	"throne/sim/replay"
)

func TestAReplayIsCopiedAsALinkOnceThereIsAnAddress(t *testing.T) {
	host := drive.HostWith(t, drive.Crowded())
	copiedReplay := func() string {
		p := drive.Start(t, host, "splash", drive.Desktop)
		p.Paste(drive.SampleCode())
		p.Tap("Copy code")
		return strings.TrimSpace(host.Clipboard)
	}
	p := drive.Start(t, host, "settings", drive.Phone)
	host.Clipboard = "my site"
	p.Tap("Paste address")
	p.Expect("Not an address")

	const site = "https://throne1.example.com/throne/"
	host.Clipboard = site + "#" + drive.SampleCode()
	p.Tap("OK", "Paste address")
	link := copiedReplay()
	if link != site+"#"+drive.SampleCode() {
		t.Fatalf("the clipboard holds %q", link)
	}
	p = drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
	p.Paste(link)
	p.Expect("Theatre")

	p = drive.Start(t, host, "sparring", drive.Desktop)
	p.Tap("Copy code")
	if host.Clipboard != replay.KingCode(p.State().Player().King) {
		t.Errorf("a King was copied as %q", host.Clipboard)
	}
	drive.Start(t, host, "settings", drive.Phone).Tap("Reset address")
	if got := copiedReplay(); got != drive.SampleCode() {
		t.Errorf("with no address, the clipboard holds %q", got)
	}
}

func TestAViewerWithNoCareerMakesAKingsCode(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Phone)
	p.Tap("Tournament", "Make a King", "Copy code", "Back", "Paste codes")
	p.Expect("1 of 64")
}
