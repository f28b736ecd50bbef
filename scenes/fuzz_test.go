package scenes

import (
	"testing"

	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/sim/replay"
)

// Each format has a target of its own. This one is for telling them apart.
func FuzzReadInput(f *testing.F) {
	f.Add("", replay.DuelFile(sample.Exhibition(1, kingart.Aurelian, kingart.Maelor).Fight()))
	f.Add("", []byte(replay.PhalanxCode(sample.PhalanxMatch(1, nil))))
	f.Add("chat.txt", sample.Chat(1))
	f.Add("", []byte("https://throne.example.org/#join-abcde-fghjk"))
	f.Add("king.json", []byte(`{"name": "Ann"}`))
	f.Add("rules.yaml", []byte("name: mine"))
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if p, err := ReadInput(name, data); (err == nil) == (p.contents == nil) {
			t.Errorf("got %T and %v", p.contents, err)
		}
	})
}
