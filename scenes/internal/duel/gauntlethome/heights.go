package gauntlethome

import (
	"fmt"

	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/gauntlet"
)

// composeHeights lets a locked height be chosen too, so that its hardships can be read.
func (s *Screen) composeHeights(p *page.Panel) {
	var heights []page.Action
	for height := 1; height <= gauntlet.Heights; height++ {
		heights = append(heights, page.Action{
			Label: ui.Textf("%d", height), Name: ui.Textf("Height %d", height), Icon: iconOf(s.codex(), height), Selected: height == s.height,
			Do: func() {
				s.height = height
				s.Refresh()
			},
		})
	}
	p.Choice(heights...)
	composeHardships(p, s.height)
	if s.height < gauntlet.Heights {
		p.Aside(fmt.Sprintf("A win here opens height %d, which adds: %s", s.height+1, gauntlet.Hardship(s.height+1)))
	}
}

func iconOf(codex gauntlet.Codex, height int) string {
	switch {
	case height <= codex.Height:
		return "crown"
	case height == codex.OpenHeight():
		return "sword"
	default:
		return "lock"
	}
}

// composeHardships lists a height's own hardship, and then those of the heights below it.
func composeHardships(p *page.Panel, height int) {
	if height == 1 {
		p.Prose("The first height has no hardship.")
		return
	}
	p.Prose(hardshipLine(height))
	for below := height - 1; below > 1; below-- {
		p.Aside(hardshipLine(below))
	}
}

func hardshipLine(height int) string {
	return fmt.Sprintf("%d · %s", height, gauntlet.Hardship(height))
}
