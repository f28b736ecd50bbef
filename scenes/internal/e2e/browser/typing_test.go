//go:build chromium

package browser

import (
	"regexp"
	"testing"

	"throne/internal/testkit/servertest"
	ladder "throne/server"
)

// write types into the focused field as a soft keyboard does, and presses no Enter.
func (p *tab) write(text string) {
	p.t.Helper()
	p.await(`document.activeElement.id == "ebitengine-textinput"`)
	p.frames(3)
	p.send("Input.insertText", object{"text": text})
	p.frames(2)
}

// compose is write for a keyboard that is still offering to complete the word.
func (p *tab) compose(text string) {
	p.t.Helper()
	p.await(`document.activeElement.id == "ebitengine-textinput"`)
	p.frames(3)
	p.send("Input.imeSetComposition", object{"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
	p.frames(2)
}

var recoveryCode = regexp.MustCompile(`(\w{4}- ?){5}\w{4}`)

func (p *tab) tapTwice(control string) {
	p.t.Helper()
	at := p.find(control)
	for range 2 {
		p.touch("touchStart", at)
		p.touch("touchEnd")
		p.frames(1)
	}
	p.frames(3)
}

func TestEveryOfflineFieldTakesWhatAPhoneTyped(t *testing.T) {
	p, game := start(t, phone)
	p.open(game)
	p.tap("DUEL", "LADDER", "FORGE", "Name")
	p.write("李明")
	p.tap("CROWN HIM")
	p.expect("李明", "CROWN HIM")
	p.shoot("phone-name-refused")
	p.tap("Suggest a name", "Name")
	p.send("Input.dispatchKeyEvent", object{"type": "keyDown", "code": "Backspace", "key": "Backspace"})
	p.send("Input.dispatchKeyEvent", object{"type": "keyUp", "code": "Backspace", "key": "Backspace"})
	p.write("Richard the ")
	p.compose("Lionheart")
	p.shoot("phone-naming")
	eval[bool](p, "document.activeElement.blur()") // as when the player looks at another app
	p.frames(3)
	p.tapTwice("CROWN HIM")
	p.find("FIGHT")
	if saved := p.profile().Career; saved.Name != "Richard the Lionheart" || saved.Duels != 0 {
		t.Errorf("he was crowned as %q, and has fought %d duels", saved.Name, saved.Duels)
	}

	p.tap("Back", "Back", "Tournament", "Random King", "Rename 1")
	p.compose("Alder")
	p.tap("Viewer")
	p.write("mossy_otter")
	p.tap("Rename")
	p.expect("Alder", "mossy_otter", "Hide all names")

	p.tap("Back", "SKIRMISH", "GM more", "SET OUT", "Hero 1", "Story")
	for field, text := range map[string]string{"Name": "Hùng Vương", "Background": "Born at the ford.", "Notes": "Owes a shilling."} {
		p.tap(field)
		p.write(text)
		p.tap("DONE")
		p.expect(text, "Grant a feat")
	}
	p.tap("Grant a feat", "To Me!")
	p.compose("Held the gate.")
	p.tap("DONE")
	p.expect("Held the gate.", "Grant a feat")
}

func TestEveryOnlineFieldTakesWhatAPhoneTyped(t *testing.T) {
	p, game := start(t, phone)
	s := servertest.Start(t, ladder.Config{})
	p.open(game)
	p.tap("Online", "Change")
	p.write(s.URL)
	p.tap("OK", "JOIN", "Account", "Rename")
	p.compose("Wren")
	p.tap("Rename")
	p.expect("Wren", "Devices signed in")

	p.tap("Make a recovery code")
	p.find("Copy recovery code")
	code := recoveryCode.FindString(p.expect().Words)
	if code == "" {
		t.Fatalf("there is no code in whole groups in %q", p.expect().Words)
	}
	p.tap("Sign out", "Sign out", "I have an account")
	p.write(code)
	p.shoot("phone-signing-in")
	p.tap("Sign in", "Account")
	p.expect("Wren", "Devices signed in")
}
