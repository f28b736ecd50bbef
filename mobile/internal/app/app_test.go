package app

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/internal/video"
	"throne/sim/career"
	"throne/sim/replay"
)

// phone is a platform that records what it is asked.
type phone struct {
	clipboard     string
	pasting       chan struct{} // if set, a paste waits for it
	shared, types []string
	haptics       []bool
	picks, leaves int
	awake         bool
}

func (p *phone) WriteClipboard(text string) { p.clipboard = text }
func (p *phone) PickFile()                  { p.picks++ }
func (p *phone) Haptic(heavy bool)          { p.haptics = append(p.haptics, heavy) }
func (p *phone) KeepAwake(on bool)          { p.awake = on }
func (p *phone) Leave()                     { p.leaves++ }

func (p *phone) ReadClipboard() string {
	if p.pasting != nil {
		<-p.pasting
	}
	return p.clipboard
}

func (p *phone) Share(path, mediaType string) {
	p.shared, p.types = append(p.shared, path), append(p.types, mediaType)
}

const site = "https://example.com/throne/"

type rig struct {
	*App
	*phone
	game *game.Game
	t    *testing.T
	dir  string
}

func launch(t *testing.T, dir string) *rig {
	r := &rig{phone: new(phone), t: t, dir: dir}
	speakers := sound.NewPlayer()
	speakers.Close() // so that it opens no device
	r.App = New(r.phone, Options{DataDir: dir, CacheDir: t.TempDir(), Site: site, Sound: speakers})
	t.Cleanup(r.guard.Close)
	r.guard.Do(func(g *game.Game) { r.game = g })
	r.settle()
	return r
}

func (r *rig) settle() {
	for frame := 0; frame < 20 || !r.game.Settled(); frame++ {
		r.LayoutF(390, 844)
		if err := r.Update(); err != nil {
			r.t.Fatal(err)
		}
		r.game.Flush()
	}
}

func (r *rig) depth() int { return len(r.game.Stack.Open()) }

var duelCode = string(replay.DuelFile(career.Spar([2]career.Contender{
	{King: career.RandomKing(1, career.FullLoadout)}, {King: career.RandomKing(2, career.FullLoadout)},
}, 3).Fight()))

func TestALinkOpensItsReplayAndBackLeavesOnlyFromTheTitle(t *testing.T) {
	for _, link := range []string{"throne://open/" + duelCode, "throne:" + duelCode, site + "#" + duelCode, site + "#%74" + duelCode[1:]} {
		r := launch(t, t.TempDir())
		r.OpenLink(link)
		r.settle()
		if r.game.ReplayCode() != duelCode {
			t.Fatalf("%s opened %q", link, r.game.ReplayCode())
		}
		r.Back()
		r.settle()
		if r.depth() != 1 || r.leaves != 0 {
			t.Fatalf("Back left %d scenes open, and the app %d times", r.depth(), r.leaves)
		}
		r.Open("", []byte("no code"))
		r.settle()
		r.Back()
		r.settle()
		if r.leaves != 0 {
			t.Fatal("Back left the app instead of closing a dialog")
		}
		r.Back()
		r.settle()
		if r.leaves != 1 {
			t.Fatalf("Back on the splash left the app %d times", r.leaves)
		}
	}
}

func TestALinkWithNoCodeOnlyBringsTheAppUp(t *testing.T) {
	r := launch(t, t.TempDir())
	for _, link := range []string{site, site + "index.html?from=chat#", "throne://open/", "throne://"} {
		r.OpenLink(link)
		if len(r.events) > 0 {
			t.Fatalf("%s was taken for a code", link)
		}
	}
}

func TestTheGameIsGivenTheSiteTheInsetsAndReducedMotion(t *testing.T) {
	r, notch := launch(t, t.TempDir()), game.Insets{Top: 47, Bottom: 34}
	r.SetInsets(notch)
	r.SetReducedMotion(true)
	if link, _ := r.game.Link(duelCode); link != site+"#"+strings.TrimSpace(duelCode) {
		t.Errorf("a code is shared as %q", link)
	}
	if host := r.game.Host; host.Insets() != notch || !host.ReducedMotion() {
		t.Errorf("it has insets %v, and reduced motion %t", host.Insets(), host.ReducedMotion())
	}
}

func TestSuspendOutlastsAFrameThatWaitsForTheMainThread(t *testing.T) {
	r := launch(t, t.TempDir())
	r.Open("", []byte(duelCode))
	r.settle()
	r.frame.Lock()
	r.Suspend()
	r.frame.Unlock()
	r.awaitSleep()
	if launch(t, r.dir).game.ReplayCode() != duelCode {
		t.Error("the game was not saved once the frame had ended")
	}
	r.Resume()
	r.settle()
	if r.asleep {
		t.Error("the game was not resumed")
	}
}

func (r *rig) awaitSleep() {
	for asleep := false; !asleep; runtime.Gosched() {
		r.frame.Lock()
		asleep = r.asleep
		r.frame.Unlock()
	}
}

func TestTheScreenIsKeptAwakeThroughAFightButNotOnTheTitle(t *testing.T) {
	r := launch(t, t.TempDir())
	awakeAfter := func(seconds int) bool {
		for range seconds * 3 { // each is 20 ticks or more
			r.settle()
		}
		return r.awake
	}
	if awakeAfter(15) {
		t.Error("the title keeps the screen awake")
	}
	r.Open("", []byte(duelCode))
	if !awakeAfter(15) {
		t.Error("the screen may dim in a fight")
	}
}

func TestSuspendSavesBeforeItReturns(t *testing.T) {
	r := launch(t, t.TempDir())
	r.Open("", []byte(duelCode))
	r.settle()
	r.game.Session.Send(career.Forge{}, func(error) {})
	r.Suspend()
	r.Resume() // and Android, having lost the GL context, ends the process before a frame
	if again := launch(t, r.dir); again.game.ReplayCode() != duelCode || again.game.Session.State().Forges != 1 {
		t.Errorf("it came back on %q with %d forges", again.game.ReplayCode(), again.game.Session.State().Forges)
	}
}

func TestSuspendDoesNotWaitForAPasteThatWaitsForThePlayer(t *testing.T) {
	r := launch(t, t.TempDir())
	r.pasting = make(chan struct{})
	defer close(r.pasting)
	r.game.Tasks.Run(func() func() {
		_, _ = r.Paste()
		return func() {}
	})
	r.Suspend()
	r.awaitSleep()
	if _, err := os.Stat(filepath.Join(r.dir, "place.json")); err != nil {
		t.Error(err)
	}
}

func TestAProfileIsSharedAndPickedAgain(t *testing.T) {
	from, to := launch(t, t.TempDir()), launch(t, t.TempDir())
	from.game.Session.Export()
	from.game.Flush()
	if !slices.Equal(from.types, []string{"application/json"}) {
		t.Fatalf("shared %q as %q", from.shared, from.types)
	}
	data, _ := os.ReadFile(from.shared[0])
	if _, err := save.Decode(data); err != nil {
		t.Fatal(err)
	}
	to.game.Session.Import()
	if notice, told := to.game.Session.NextNotice(); told || to.picks != 1 {
		t.Fatalf("%d pickers opened, and the player is told %q", to.picks, notice.Text)
	}
	to.Open("profile.json", data)
	clear(data) // as the bindings may
	to.guard.Do(to.deliver)
	to.game.Flush()
	if notice, _ := to.game.Session.NextNotice(); notice.Yes != "Import" {
		t.Errorf("the player is told %q", notice.Text)
	}
}

func TestAVideoIsSharedOnceItIsKept(t *testing.T) {
	r := launch(t, t.TempDir())
	out, err := r.Video("duel", video.GIF)
	if err == nil {
		err = out.Begin(video.GIF)
	}
	if err != nil {
		t.Fatal(err)
	}
	file, err := out.Create("clip.gif")
	if err != nil || file.Close() != nil || len(r.shared) > 0 {
		t.Fatalf("%v, and shared %q", err, r.shared)
	}
	if _, err := out.Keep(); err != nil || len(r.shared) != 1 || !strings.HasSuffix(r.shared[0], ".gif") || r.types[0] != "image/gif" {
		t.Errorf("%v, and shared %q as %q", err, r.shared, r.types)
	}
}

func TestCuesAreFeltByTheLatestPlatformEvenWhenMuted(t *testing.T) {
	r, recreated := launch(t, t.TempDir()), new(phone)
	r.Attach(recreated)
	r.game.Sound.SetMuted(true)
	for _, cue := range []sound.Cue{sound.Click, sound.Crit, sound.Knockout} {
		r.game.Sound.Play(cue)
	}
	if !slices.Equal(recreated.haptics, []bool{false, true}) || r.haptics != nil {
		t.Errorf("felt %v, and the old platform %v", recreated.haptics, r.haptics)
	}
}
