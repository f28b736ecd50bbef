// Package hub is the Throne Hall: the King on his dais, his record and tactic,
// the relic candles, the ladder, his next rival, and the way into a duel.
package hub

import (
	"fmt"
	"slices"

	"throne/game"
	"throne/internal/sound"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Exits is where the hall leads.
type Exits struct {
	Tabs                                      []ui.Tab
	Back, Crucible, Sparring, Records, Ladder func()
	Reliquary                                 func(slot int)
	// Rival and Looks are for a local career.
	Rival, Looks func()
	// Ceremony shows the draw that has just been made, and Choose picks a relic by Decree.
	Ceremony, Choose func()
	Fight            func(career.Bout)
}

// Screen is the Throne Hall.
type Screen struct {
	env     *ui.Env
	exits   Exits
	sheet   sheet
	toldOf  int32 // the last season whose end has been announced
	seeking bool  // a server is being slow to settle a duel

	header                             ui.Header
	tabs                               ui.Tabs
	relics, crucible, sparring, record ui.Button
	slots                              [duel.SlotCount]ui.Control
	ladder                             ui.Control
	tactics                            [duel.TacticCount]ui.Button
	redeem, fight                      ui.Button
	looks                              ui.Button
	rival                              rivalCard
	controls                           ui.Group

	layout layout
}

// sheet is the career as the hall shows it, worked out once for each change.
type sheet struct {
	*career.State
	player  career.Contender
	effigy  *kingart.Effigy
	figures kingart.Figures
	tips    [duel.SlotCount]ui.Tip
	birth   string
	record  string
	terms   string // under FIGHT
	ladder  []career.Contender
	place   int
	recent  []career.Bout
}

const recentDuels = 5

// New returns the hall of a career whose King has been crowned.
func New(env *ui.Env, exits Exits) *Screen {
	title := "Duel"
	if env.Away() {
		title = "Online"
	}
	s := &Screen{env: env, exits: exits, header: ui.NewHeader(env, title, "nav-duel", exits.Back), tabs: ui.NewTabs(exits.Tabs, 0)}
	s.fight, s.redeem = ui.NewButton("FIGHT", s.startFight), ui.NewButton("REDEEM", s.startRedeem)
	s.fight.Kind, s.redeem.Kind = ui.Primary, ui.Primary
	s.controls.Add(&s.fight.Control, &s.redeem.Control)
	for tactic := range duel.TacticCount {
		b := &s.tactics[tactic]
		*b = ui.NewButton(tactic.Name(), func() { env.Send(career.SetTactic{Tactic: tactic}, nil) })
		b.Cue = sound.Equip
		s.controls.Add(&b.Control)
	}
	s.rival.Button = ui.NewButton("Next rival", exits.Rival)
	s.rival.Hidden = env.Away()
	s.controls.Add(&s.rival.Control)
	corner := func(b *ui.Button, label, icon string, do func()) {
		*b = ui.NewButton(label, do)
		b.Icon, b.Stacked, b.Style = icon, true, ui.Label.At(12).Tracked(0.04)
		s.controls.Add(&b.Control)
	}
	corner(&s.relics, "Relics", "relics", func() { exits.Reliquary(0) })
	corner(&s.crucible, "Crucible", "forge", exits.Crucible)
	corner(&s.sparring, "Spar", "helm", exits.Sparring)
	corner(&s.record, "Records", "ladder", exits.Records)
	corner(&s.looks, "Looks", "crown", exits.Looks)
	s.looks.Hidden = env.Away()
	s.tabs.Join(&s.controls)
	for i := range s.slots {
		s.slots[i] = ui.Control{Name: fmt.Sprintf("Slot %d", i+1), Do: func() { exits.Reliquary(i) }}
		s.controls.Add(&s.slots[i])
	}
	s.ladder = ui.Control{Name: "Ladder", Do: exits.Ladder}
	s.controls.Add(&s.ladder)
	s.header.HomeOf("nav-duel")
	s.header.WholePurse = true // FIGHT may cost energy
	s.header.Join(&s.controls)
	s.read(env.Career.State())
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.follow()
	s.controls.Focus(&s.fight.Control)
	s.controls.ToTop()
}

func (s *Screen) follow() {
	state := s.env.Career.State()
	switch {
	case !state.Crowned(): // another copy of the game has melted him
		s.exits.Crucible()
	case state != s.sheet.State:
		s.read(state)
	}
}

func (s *Screen) read(state *career.State) {
	player := state.Player()
	s.sheet = sheet{
		State:   state,
		player:  player,
		effigy:  kingart.Ivory(player.King, player.Attire),
		figures: kingart.FiguresOf(duel.Standard(), player.King),
		birth:   state.Birth.Tier.Name() + " birth",
		record:  fmt.Sprintf("%s · %d TP · %d W %d L", state.Rank(), state.TP, state.Wins, state.Losses),
	}
	if s.env.Away() { // any player's King in the band may be drawn
		s.sheet.terms = fmt.Sprintf("vs %d–%d TP", max(0, state.TP-career.BandTP), state.TP+career.BandTP)
	} else {
		rival := state.NextRival()
		s.rival.read(s.env, player, rival)
		s.sheet.terms = stakeWords(state.Stakes(rival))
	}
	s.sheet.ladder, s.sheet.place = state.Ladder()
	// The history also holds Requiem duels, and those of Kings since melted.
	standard := slices.DeleteFunc(slices.Clone(state.History), func(b career.Bout) bool { return b.Requiem })
	s.sheet.recent = standard[max(0, len(standard)-min(recentDuels, int(state.Wins+state.Losses))):]
	for i, id := range player.King.Slots() {
		s.sheet.tips[i] = ui.NewTip("Empty slot", "Reliquary", ui.Muted, "Relics that you redeem can be equipped here.")
		if id != duel.NoRelic {
			s.sheet.tips[i] = kingart.RelicTip(id)
		}
	}
	for tactic := range duel.TacticCount {
		s.tactics[tactic].Selected = tactic == player.King.Tactic
	}
	s.redeem.Disabled = state.Charges == 0
	s.label()
}

func stakeWords(gain, loss int32) string {
	if loss == 0 {
		return fmt.Sprintf("Win +%d TP", gain)
	}
	return fmt.Sprintf("+%d or −%d TP", gain, loss)
}

// label names what the two main buttons do, or that a server is being slow to do it.
func (s *Screen) label() {
	switch {
	case s.env.Awaits(career.Redeem{}):
		s.redeem.Label = "DRAWING…"
	case s.sheet.Decreed:
		s.redeem.Label = "CHOOSE"
	default:
		s.redeem.Label = "REDEEM"
	}
	s.seeking = s.env.Awaits(career.Fight{})
}

// showUnseen opens a result that a server gave after the player had left.
func (s *Screen) showUnseen() {
	switch {
	case !s.env.Away():
	case s.env.UnseenDuel():
		kingart.WatchLast(s.env, s.exits.Fight)
	case s.env.UnseenDraw():
		s.exits.Ceremony()
	}
}

func (s *Screen) startFight() { kingart.Fight(s.env, career.Fight{}, s.exits.Fight) }

func (s *Screen) startRedeem() {
	if s.sheet.Decreed {
		s.exits.Choose()
		return
	}
	s.env.Send(career.Redeem{}, s.exits.Ceremony)
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if !s.env.Stack.Leaving() {
		s.showUnseen()
	}
	// Following the career while fading out would give away a duel or a draw.
	if !s.env.Stack.Leaving() {
		s.follow()
		s.label()
		s.announceSeason()
	}
	s.controls.Update(in)
}

func (s *Screen) announceSeason() {
	record, unseen := s.sheet.UnseenSeason()
	if !unseen || record.Season <= s.toldOf {
		return
	}
	s.toldOf = record.Season
	notice := game.Notice{
		Title: fmt.Sprintf("Season %d is over", record.Season),
		Text:  fmt.Sprintf("You ended it on %d TP, and your best rank was %s. TP is halved, and new Kings hold the ladder.", record.TP, record.Best),
	}
	if award := record.Award; award != nil {
		notice.Text += fmt.Sprintf(" You have won the %s.", award.Name())
		notice.Yes, notice.No, notice.Do = "Wear it", "Later", func() {
			attire := s.sheet.Worn
			*attire.Slot(award.Kind) = award.Skin()
			s.env.Send(career.Wear{Attire: attire}, nil)
		}
	}
	s.env.Sound.Play(sound.Crown)
	s.env.Session.Notify(notice)
	s.env.Career.Send(career.AcknowledgeSeason{}, func(error) {})
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.rival.odds.Busy() }

// Reading implements [ui.Ticker].
func (s *Screen) Reading() int64 {
	now := s.env.Career.Now()
	return ui.Reading(s.sheet.CandleLeft(now)) + ui.Reading(s.sheet.InfirmaryLeft(now)) + daysLeft(s.sheet.SeasonLeft(now))
}

func daysLeft(span career.Span) int64 {
	const day = 24 * 60 * 60
	return int64(span) / day
}
