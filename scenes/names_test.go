package scenes

import (
	"os"
	"path/filepath"
	"testing"

	"throne/internal/save"
	"throne/server"
	"throne/sim/career"
)

func TestANameInAnyScriptIsKeptEverywhereOrRefusedWithAReason(t *testing.T) {
	newScreen(t)
	const name = "Ярослав Ωé"
	home := filepath.Join(t.TempDir(), "Всеволод 王")
	host := hostWith(t, career.New(1))
	host.Saves, host.Downloads = newSandbox(home), home
	christen := func(p *player) {
		p.click("FORGE")
		p.wait(10)
		p.click("Name")
		p.paste("Ярослав Ωe\u0301")
		p.click("CROWN HIM")
		p.hear(name)
	}
	for _, undrawable := range []string{"王", "ملك", "👑"} {
		p := start(t, host, "lobby", desktop)
		p.tap("Rename 1")
		p.paste(undrawable)
		p.expect("Latin, Greek or Cyrillic")
	}
	p := start(t, host, "crucible", desktop)
	p.Session.Set(func(s *save.Settings) { s.Video = save.Video{Format: "gif", Height: 360, Speed: 4, Highlights: true} })
	christen(p)
	p.tap("FIGHT")

	p = start(t, host, "records", desktop)
	p.expect(name)
	p = start(t, host, "splash", desktop)
	p.paste(p.Archive.Library()[0].Text)
	p.expect(name)
	p.click("Export video", "EXPORT")
	p.hear("Saved as")
	if videos, _ := filepath.Glob(filepath.Join(home, "throne-Ярослав-Ωé-vs-*.gif")); len(videos) != 1 {
		files, _ := os.ReadDir(home)
		t.Errorf("the folder holds %v", files)
	}

	p = joined(t, startServer(t, server.Config{}), "Ann")
	p.click("FORGE A KING")
	christen(p)
	p.click("FIGHT", "SKIP", "CONTINUE", "Back", "Top 100")
	p.hear(name)
}
