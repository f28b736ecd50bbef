//go:build chromium

package browser

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"throne/internal/testkit/servertest"
	ladder "throne/server"
)

var tableCode = regexp.MustCompile(`[0-9A-Z]{4}-[0-9A-Z]{4}`)

// firstOffered returns a control whose name starts with one of the prefixes, or "".
func (p *tab) firstOffered(prefixes ...string) string {
	offered := p.look().Controls
	for _, prefix := range prefixes {
		if i := slices.IndexFunc(offered, func(name string) bool { return strings.HasPrefix(name, prefix) }); i >= 0 {
			return offered[i]
		}
	}
	return ""
}

func TestByTouchAHostInvitesAndReloadsAndAGuestTypesTheCode(t *testing.T) {
	site, err := probed()
	if err != nil {
		t.Fatal(err)
	}
	s := servertest.Start(t, ladder.Config{Web: site, Dice: servertest.Dice(1), MoveTime: time.Hour})

	host := newTab(launch(t), t, phone)
	host.open(s.URL)
	host.tap("PHALANX", "Play online", "JOIN", "Invite a friend")
	host.find("Copy link")
	code := tableCode.FindString(host.expect("Invite a friend").Words)
	host.reload()
	host.expect("Invite a friend", code)
	host.shoot("phone-invitation")

	guest := newTab(launch(t), t, phone)
	guest.open(s.URL)
	guest.tap("Online", "JOIN", "Enter a code", "Text")
	guest.compose(strings.ToLower(code))
	guest.tap("Join", "AUTO-DEPLOY")
	host.tap("AUTO-DEPLOY")

	// The host attacks and the guest does not, which soon loses.
	for !host.offers("Leave") {
		var attack, pass string
		host.until("a turn", func() bool {
			attack = host.firstOffered("Column")
			pass = guest.firstOffered("Pass", "Decline")
			return attack != "" || pass != "" || host.offers("Leave")
		})
		if attack != "" {
			host.tap(attack, "ATTACK")
		} else if pass != "" {
			guest.tap(pass)
		}
	}
	host.expect("VICTORY")
	guest.expect("DEFEAT")
	ours, theirs := host.latestReplay(), guest.latestReplay()
	if ours == "" || ours != theirs {
		t.Errorf("the host kept the match %q, and the guest %q", ours, theirs)
	}
}
