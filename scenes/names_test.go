package scenes_test

import (
	"os"
	"path/filepath"
	"testing"

	"throne/internal/save"
	"throne/scenes/internal/drive"
	"throne/server"
	"throne/sim/career"
)

func TestANameInAnyScriptIsKeptEverywhereOrRefusedWithAReason(t *testing.T) {
	drive.NewScreen(t)
	const name = "Ярослав Ωé"
	home := filepath.Join(t.TempDir(), "Всеволод 王")
	host := drive.HostWith(t, career.New(1))
	host.Saves, host.Downloads = drive.NewSandbox(home), home
	christen := func(p *drive.Player) {
		p.Click("FORGE")
		p.Wait(10)
		p.Click("Name")
		p.Paste("Ярослав Ωe\u0301")
		p.Click("CROWN HIM")
		p.AwaitText(name)
	}
	for _, undrawable := range []string{"王", "ملك", "👑"} {
		p := drive.Start(t, host, "lobby", drive.Desktop)
		p.Tap("Rename 1")
		p.Paste(undrawable)
		p.Expect("Latin, Greek or Cyrillic")
	}
	p := drive.Start(t, host, "crucible", drive.Desktop)
	p.Session.Set(func(s *save.Settings) { s.Video = save.Video{Format: "gif", Height: 360, Speed: 4, Highlights: true} })
	christen(p)
	p.Tap("FIGHT")

	p = drive.Start(t, host, "records", drive.Desktop)
	p.Expect(name)
	p = drive.Start(t, host, "splash", drive.Desktop)
	p.Paste(p.Archive.Library()[0].Text)
	p.Expect(name)
	p.Click("Export video", "EXPORT")
	p.AwaitText("Saved as")
	if videos, _ := filepath.Glob(filepath.Join(home, "throne-Ярослав-Ωé-vs-*.gif")); len(videos) != 1 {
		files, _ := os.ReadDir(home)
		t.Errorf("the folder holds %v", files)
	}

	p = drive.Joined(t, drive.StartServer(t, server.Config{}), "Ann")
	p.Click("FORGE A KING")
	christen(p)
	p.Click("FIGHT", "SKIP", "CONTINUE", "Back", "Top 100")
	p.AwaitText(name)
}
