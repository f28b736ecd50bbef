package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"throne/sim/career"
)

func sampleFile(t *testing.T, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "sim", folder, "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAChatLogOpensTheLobbyWhateverElseIsInIt(t *testing.T) {
	for _, log := range []string{
		sampleFile(t, "bracket", "chat-with-talk.txt"),
		sampleFile(t, "bracket", "chat-with-phalanx-code.txt"),
		sampleFile(t, "bracket", "discord-export.txt") + "skirmish: is my favourite\n",
	} {
		p := start(t, hostWith(t, career.New(1)), "splash", desktop)
		p.paste(log)
		p.expect("3 of 64", "Alder", "Birch", "Cedar", "wren_x")
	}
}

func TestALatecomerEntersBesideAReplay(t *testing.T) {
	_, late, _ := strings.Cut(sampleFile(t, "bracket", "chat-with-phalanx-code.txt"), "newt")
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	p.tap("Tournament")
	p.paste(late)
	p.expect("1 of 64", "Cedar")
}

func TestAFileThatIsOpenedShowsItsWarnings(t *testing.T) {
	const rules = "format: 1\nbase: standard\nname: Cup #2\ntunables: {}\n"
	for _, c := range []struct{ text, want string }{
		{sampleFile(t, "reign", "deck-hash.yaml"), "mine.yaml:18:33: YAML drops"},
		{sampleFile(t, "reign", "deck-dialogue.yaml"), "mine.yaml:18:16: the text opens"},
		{"skirmish: 1\nid: mine\ntitle: Set #2\n", "mine.yaml:3:12: YAML drops"},
		{rules, "mine.yaml:3:11: YAML drops"},
	} {
		p := start(t, hostWith(t, career.New(1)), "splash", desktop)
		p.drop("mine.yaml", c.text)
		p.expect(c.want)
	}
}

func TestAPastedKingFileMayHaveAMarkOrAFence(t *testing.T) {
	const king = `{"name": "Alder", "element": "fire", "stats": {"att": 5, "agi": 3, "vit": 4, "int": 2, "dex": 3, "luc": 3}}`
	for _, text := range []string{"\uFEFF" + king, "```json\n" + king + "\n```"} {
		p := start(t, hostWith(t, career.New(1)), "splash", desktop)
		p.paste(text)
		p.expect("Alder")
	}
}
