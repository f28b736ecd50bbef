package scenes_test

import (
	"strings"
	"testing"

	"throne/scenes/internal/drive"
	"throne/sim/career"
)

func TestAChatLogOpensTheLobbyWhateverElseIsInIt(t *testing.T) {
	for _, log := range []string{
		drive.SampleFile(t, "bracket", "chat-with-talk.txt"),
		drive.SampleFile(t, "bracket", "chat-with-phalanx-code.txt"),
		drive.SampleFile(t, "bracket", "discord-export.txt") + "skirmish: is my favourite\n",
	} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
		p.Paste(log)
		p.Expect("3 of 64", "Alder", "Birch", "Cedar", "wren_x")
	}
}

func TestALatecomerEntersBesideAReplay(t *testing.T) {
	_, late, _ := strings.Cut(drive.SampleFile(t, "bracket", "chat-with-phalanx-code.txt"), "newt")
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
	p.Tap("Tournament")
	p.Paste(late)
	p.Expect("1 of 64", "Cedar")
}

func TestAFileThatIsOpenedShowsItsWarnings(t *testing.T) {
	const rules = "format: 1\nbase: standard\nname: Cup #2\ntunables: {}\n"
	for _, c := range []struct{ text, want string }{
		{drive.SampleFile(t, "reign", "deck-hash.yaml"), "mine.yaml:18:33: YAML drops"},
		{drive.SampleFile(t, "reign", "deck-dialogue.yaml"), "mine.yaml:18:16: the text opens"},
		{"skirmish: 1\nid: mine\ntitle: Set #2\n", "mine.yaml:3:12: YAML drops"},
		{rules, "mine.yaml:3:11: YAML drops"},
	} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
		p.DropFile("mine.yaml", c.text)
		p.Expect(c.want)
	}
}

func TestAPastedKingFileMayHaveAMarkOrAFence(t *testing.T) {
	const king = `{"name": "Alder", "element": "fire", "stats": {"att": 5, "agi": 3, "vit": 4, "int": 2, "dex": 3, "luc": 3}}`
	for _, text := range []string{"\uFEFF" + king, "```json\n" + king + "\n```"} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
		p.Paste(text)
		p.Expect("Alder")
	}
}
