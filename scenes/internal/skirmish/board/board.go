package board

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Field is the picture of a fight.
type Field struct {
	// Shown is the fight as far as it has been played out.
	Shown  skirmish.Fight
	Sheets []skirmish.Sheet
	// Near is the figure whose hand is laid out.
	Near skirmish.FigureID
	// Roles are a few words under each name, and Players name the sides.
	Roles   [skirmish.MaxFigures]string
	Players [skirmish.MaxSides]string
	Intents [skirmish.MaxFigures]skirmish.Intent
	Cursor  Cursor
	// Calm keeps pieces from travelling.
	Calm bool
	Plan

	settled skirmish.Fight   // once the events are over
	events  []skirmish.Event // the first is showing
	clock   float64          // seconds into it
	begun   bool
	places  [skirmish.MaxFigures]geom.Vec // in shares of the ground, easing toward their zones
	floats  []float
	names   [skirmish.MaxFigures]string // as of the last Place
	// Played is the card last declared, and PlayedBy by whom.
	Played   *skirmish.Card
	PlayedBy skirmish.FigureID
}

// Cursor is what the player is thinking of doing.
type Cursor struct {
	// Zones and Figures are those that can be chosen, and Aimed those that would be struck.
	Zones          [skirmish.MaxZones]bool
	Figures, Aimed [skirmish.MaxFigures]bool
	Loses          [skirmish.MaxFigures]int16
	// Events are the preview.
	Events []skirmish.Event
}

// Weigh sets the cursor's preview.
func (c *Cursor) Weigh(events []skirmish.Event) {
	c.Events = events
	for _, e := range events {
		switch e.Kind {
		case skirmish.Hurt:
			c.Loses[e.Figure] += e.N
		case skirmish.Struck:
			c.Aimed[e.Figure] = true
		}
	}
}

// float is a word or a number that rises from a figure.
type float struct {
	who   skirmish.FigureID
	text  string
	color paint.Color
	size  float64
	age   float64 // below 0 while it waits its turn
}

const floatSeconds = 1.1

// Narrator words what is shown.
func (f *Field) Narrator() skirmish.Narrator {
	return skirmish.Narrator{Fight: &f.Shown, Sheets: f.Sheets}
}

// Title is what heads a figure's sheet.
func (f *Field) Title(who skirmish.FigureID) string {
	if f.Shown.Scenario.IsEncounter() {
		return f.names[who]
	}
	return f.Shown.Figures[who].Class.Name
}

// Set shows a fight at rest.
func (f *Field) Set(fight skirmish.Fight) {
	f.Shown, f.settled, f.events, f.floats, f.Played = fight, fight, nil, nil, nil
	for who := range fight.Count {
		f.places[who] = f.berth(who)
	}
}

// Show plays out the events that lead to a fight.
func (f *Field) Show(events []skirmish.Event, after skirmish.Fight) {
	f.Shown, f.settled, f.events, f.clock, f.begun = f.settled, after, events, 0, false
	if len(events) == 0 {
		f.Shown = after
	}
}

// Moving reports whether events are still being played out.
func (f *Field) Moving() bool { return len(f.events) > 0 }

// Told returns a log that runs to the end of the events, less the lines of those still to be shown.
func (f *Field) Told(log []string) []string {
	if !f.Moving() {
		return log
	}
	return log[:max(0, len(log)-len(Tell(nil, skirmish.Narrator{Fight: &f.settled, Sheets: f.Sheets}, f.events[1:])))]
}

// Busy reports whether anything is still in motion.
func (f *Field) Busy() bool { return f.Moving() || len(f.floats) > 0 }

// seconds is how long an event holds the stage.
func (f *Field) seconds(e skirmish.Event) float64 {
	switch own := f.Shown.Figures[e.Figure].Side == f.Shown.Figures[f.Near].Side; e.Kind {
	case skirmish.Declared:
		switch card := f.Shown.Book.Cards[e.Card]; {
		case own:
			return 0.08
		case card.Tier == skirmish.Innate:
			return 0.25
		}
		return 0.6
	case skirmish.Reacted, skirmish.Cancelled, skirmish.Downed, skirmish.Scored, skirmish.Claimed:
		return 0.55
	case skirmish.BlockBegan, skirmish.Struck, skirmish.Moved, skirmish.Shoved, skirmish.Escaped, skirmish.Missed, skirmish.Rose:
		return 0.32
	case skirmish.Hurt, skirmish.Arrived, skirmish.Reshuffled:
		return 0.22
	case skirmish.Reckoned, skirmish.RoundBegan, skirmish.TurnEnded, skirmish.Discarded, skirmish.Drew:
		return 0
	default:
		return 0.1
	}
}

// Update moves time on, and plays the sounds that fall in it.
func (f *Field) Update(seconds float64, play func(sound.Cue)) {
	live := f.floats[:0]
	for _, each := range f.floats {
		if each.age += seconds; each.age < floatSeconds {
			live = append(live, each)
		}
	}
	f.floats = live
	for f.clock += seconds; f.Moving(); f.begun = false {
		e := f.events[0]
		if !f.begun {
			f.begun = true
			f.begin(e, play)
		}
		if f.clock < f.seconds(e) {
			break
		}
		if f.clock, f.events = f.clock-f.seconds(e), f.events[1:]; !f.Moving() {
			f.Shown = f.settled
		}
	}
	for who := range f.Shown.Count {
		if f.places[who] = f.places[who].Lerp(f.berth(who), min(1, 13*seconds)); f.Calm {
			f.places[who] = f.berth(who)
		}
	}
}

func (f *Field) say(who skirmish.FigureID, text string, color paint.Color, size float64) {
	const apart = 0.4 // seconds between two over one figure
	next := float{who, text, color, size, 0}
	for _, other := range f.floats {
		if other.who == who {
			next.age = min(next.age, other.age-apart)
		}
	}
	f.floats = append(f.floats, next)
}

// begin brings the shown fight up to an event.
func (f *Field) begin(e skirmish.Event, play func(sound.Cue)) {
	g, after, n := &f.Shown.Figures[e.Figure], &f.settled.Figures[e.Figure], int(e.N)
	note := func(cue sound.Cue, text string, color paint.Color) {
		play(cue)
		f.say(e.Figure, text, color, 17)
	}
	switch e.Kind {
	case skirmish.RoundBegan:
		f.Shown.Round = e.N
	case skirmish.BlockBegan:
		f.Shown.Active, f.Played = e.Side, nil
	case skirmish.Declared, skirmish.Reacted:
		f.Played, f.PlayedBy = f.Shown.Book.Cards[e.Card], e.Figure
		g.Mana, g.Hand = g.Mana-f.Played.Cost, after.Hand
		if play(sound.Card); e.Kind == skirmish.Reacted || f.Played.Tier == skirmish.Feat {
			note(sound.Reveal, f.Played.Name, Sky)
		}
	case skirmish.Hurt:
		g.Health -= e.N
		play(hurtCue(e))
		f.say(e.Figure, ui.Textf("−%d", n), ui.Bad, 30)
	case skirmish.Absorbed:
		g.Guard = max(0, g.Guard-e.N)
		note(sound.Blocked, ui.Textf("Guard −%d", n), Sky)
	case skirmish.Struck:
		if n == 0 {
			note(sound.Blocked, "Parried", Sky)
		}
	case skirmish.Moved, skirmish.Shoved:
		g.Zone = e.Zone
		play(sound.Dice)
	case skirmish.Guarded:
		g.Guard += e.N
		note(sound.Ward, ui.Textf("Guard +%d", n), Sky)
	case skirmish.Healed:
		g.Health += e.N
		note(sound.Heal, ui.Textf("+%d", n), ui.Good)
	case skirmish.Rose, skirmish.Arrived:
		if e.Kind == skirmish.Arrived {
			*g, f.Shown.Count = *after, max(f.Shown.Count, e.Figure+1)
			e.N = g.MaxHealth
		}
		g.Health, g.Zone = e.N, e.Zone
		f.places[e.Figure] = f.berth(e.Figure).Off(0, -0.12)
		play(sound.Equip)
	case skirmish.Escaped:
		note(sound.Refuse, "Escapes", ui.Bad)
	case skirmish.Scored:
		f.Shown.Points[e.Side] += e.N
		play(sound.Boon)
		f.say(skirmish.FigureID(e.Side), ui.Textf("Scores %d", n), ui.BrassLight, 21)
	case skirmish.Claimed:
		f.Shown.Owners[e.Zone] = g.Side
		play(map[bool]sound.Cue{true: sound.Forge, false: sound.Equip}[f.Shown.Scenario.IsEncounter()])
	case skirmish.Wore:
		if g.Durability[e.Slot] = e.N; n == 0 {
			note(sound.Shatter, g.Gear[e.Slot].Name+" breaks", ui.Bad)
		}
	case skirmish.Drew:
		if !g.Class.Foe {
			play(sound.Card)
		}
	case skirmish.Reshuffled:
		if !g.Class.Foe {
			note(sound.Dust, "Reshuffle", ui.Cream)
		}
	case skirmish.Bleeding:
		if g.Bleed = e.N; n > 0 {
			note(sound.Hex, ui.Textf("Bleed %d", n), ui.Bad)
		}
	default:
		if plain, ok := plainNotes[e.Kind]; ok {
			note(plain.cue, plain.text, plain.color)
		}
	}
}

var plainNotes = map[skirmish.EventKind]struct {
	cue   sound.Cue
	text  string
	color paint.Color
}{
	skirmish.Cancelled: {sound.Miss, "Cancelled", Violet}, skirmish.Missed: {sound.Miss, "Miss", ui.Cream},
	skirmish.Downed: {sound.Crit, "Down", ui.Cream}, skirmish.Dazed: {sound.Hex, "Dazed", Violet},
	skirmish.Exposed: {sound.Hex, "Exposed", ui.Ember}, skirmish.Regained: {sound.Boon, "Mana", Teal},
	skirmish.Mended: {sound.Equip, "Mend", ui.Good}, skirmish.TokenSpent: {sound.Equip, "Mended", ui.Good},
}

func hurtCue(e skirmish.Event) sound.Cue {
	switch {
	case e.Cause == skirmish.ByBleeding, e.Cause == skirmish.ByHazard:
		return sound.Pulse
	case e.N >= 6:
		return sound.Crit
	default:
		return sound.Hit
	}
}
