package main

import (
	"runtime"
	"strings"
	"testing"

	"throne/sim/phalanx/coach"
)

// playPhalanx types lines at a match, and returns what it printed.
func playPhalanx(t *testing.T, typed string, flags ...string) string {
	t.Helper()
	r := runCommand(typed, append([]string{"phalanx", "play"}, flags...)...)
	if r.exit != exitOK || r.err != "" {
		t.Fatalf("%+v", r)
	}
	return r.out
}

// wantInOrder fails unless text has each phrase, after the one before it.
func wantInOrder(t *testing.T, text string, phrases ...string) {
	t.Helper()
	rest, found := text, false
	for _, phrase := range phrases {
		_, rest, found = strings.Cut(rest, phrase)
		if !found {
			t.Fatalf("want %q in its place in\n%s", phrase, text)
		}
	}
}

func TestTwoPeoplePlayPhalanxAndItsCodeVerifies(t *testing.T) {
	var typed strings.Builder
	lesson, last := coach.FirstMatch(), ""
	for _, cue := range lesson.Cues {
		cue.Action.Column++
		seat, words, _ := strings.Cut(cue.Action.String(), " ")
		if seat != last {
			typed.WriteString("\r\n") // to take the keyboard
		}
		typed.WriteString(words + "\r\n")
		last = seat
	}
	out := playPhalanx(t, typed.String(), "--two-players", "--seed", "1451", "--life", "10")
	wantInOrder(t, out, "Give the keyboard to Player 2", "Player 2, deploy", "Give the keyboard to Player 1",
		"Turn 5", "K♥(1)", "Player 1 wins: Player 2 has no life left.", "Replay  throne1p")
	if r := runCommand(out, "replay", "verify", "-"); !strings.HasPrefix(r.out, "Verified phalanx: Player 1 wins: Player 2 has no life left (turn 5).") {
		t.Errorf("%+v", r)
	}
}

func TestPhalanxAnswersWhatIsTyped(t *testing.T) {
	const typed = "help\nrules\nproof\ndance\nkh\n1x 2\nkh 9\nkc 1\nattack 1\npreview 1\nhint\nauto\n" +
		"auto\npass 2\nthreats\npreview\npreview 1\n1\nproof\nquit\n"
	wantInOrder(t, playPhalanx(t, typed, "--bot", "greedy", "--seed", "3"),
		"deploy the rest of your cards", "A Spade doubles", "no attack yet", `no command "dance"`, "a card and then a column",
		`"1x" is not a card`, `from 1 to 4, not "9"`, "not in your hand", "must deploy a card now", "no card in that column", "Deploy the ",
		"Turn 1", "all deployed", "takes nothing after it", "Name one column", "Straight up its column",
		"Player attacks column 1", "Proof of Damage", "#1 damage = assign", "Greedy wins: Player resigned.")
}

func TestAPassThatForfeitsIsConfirmed(t *testing.T) {
	const twoPassesEach = "\nauto\n\nauto\npass\n\npass\n\npass\n\npass\n\n"
	wantInOrder(t, playPhalanx(t, twoPassesEach+"pass\nno\npass\nyes\n", "--two-players", "--seed", "1"),
		"Pass anyway?", "attack with a column", "Pass anyway?", "Player 2 wins: Player 1 passed too often.")
}

func TestTheScreenIsClearedBetweenTwoHands(t *testing.T) {
	c, screen, _ := pretendTerminal()
	c.in = strings.NewReader("\n7s 1\n\n")
	cmd := phalanxPlay{TwoPlayers: true, phalanxFlags: phalanxFlags{Life: 20, Seed: seedFlag{1451, true}}}
	if err := cmd.Run(c); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, screen.String(), "Hand ", "\x1b[2J\x1b[3J", "Give the keyboard to Player 1", "Hand ", "Player 1 resigned")
}

func TestPhalanxSelfPlayDoesNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const want = `{"games":200,"wins_a":184,"wins_b":16,"draws":0,"mean_turns":21.6,"seed":"1"}` + "\n"
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		if got := outputOf(t, "phalanx", "playtest", "--a", "greedy", "--b", "Random", "--games", "200", "--seed", "1", "--json"); got != want {
			t.Errorf("on %d cores: %s", cores, got)
		}
	}
}

func TestPhalanxProveAndEval(t *testing.T) {
	got := jsonOf(t, "phalanx", "prove")
	if digest, _ := got["digest"].(string); got["cases"] != 2355388.0 || got["mismatches"] != 0.0 || len(digest) != 64 {
		t.Errorf("got %v", got)
	}
	const spade = `{"in":{"damage":"classic","aces":true,"faces":true,"attacker":"9S","front":null,"back":null,"lp":20}}`
	r := runCommand(spade+"\n{}\n", "phalanx", "eval", "-")
	if !strings.HasSuffix(r.out, `"lpDamage":18,"lp":2}`+"\n") || r.exit != exitBadInput || !strings.Contains(r.err, "standard input:2: ") {
		t.Errorf("%+v", r)
	}
}

func TestBadPhalanxInputExits2WithItsCause(t *testing.T) {
	for args, want := range map[string]string{
		"playtest --a mastr":          `the nearest is "master"`,
		"playtest --games 0":          "--games must be from 1",
		"playtest --life 70000":       "--life must be from 1 to 500",
		"play --damage gentle":        `no damage mode "gentle"`,
		"play --second --two-players": "can't be used together",
		"play":                        "a line of input is over 64 KiB",
		"eval missing.jsonl":          `"missing.jsonl": `,
	} {
		r := runCommand(strings.Repeat("x", 1<<17), strings.Fields("phalanx "+args)...)
		if r.exit != exitBadInput || !strings.Contains(r.err, want) {
			t.Errorf("%s: exit %d, %s", args, r.exit, r.err)
		}
	}
}
