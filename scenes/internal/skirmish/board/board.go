package board

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Board is the picture of a fight.
type Board struct {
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
	// Played is the card last declared.
	Played *skirmish.Card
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
func (b *Board) Narrator() skirmish.Narrator {
	return skirmish.Narrator{Fight: &b.Shown, Sheets: b.Sheets}
}

// Title is what heads a figure's sheet.
func (b *Board) Title(who skirmish.FigureID) string {
	if b.Shown.Scenario.IsEncounter() {
		return b.names[who]
	}
	return b.Shown.Figures[who].Class.Name
}

// NameSides gives the sides and the figures the names that an onlooker would use.
func (b *Board) NameSides(m *skirmish.Match) {
	for who := range skirmish.FigureID(skirmish.MaxFigures) {
		switch {
		case who >= m.Heroes:
			b.Roles[who] = "The GM’s"
		case m.Scenario.IsEncounter():
			b.Roles[who] = m.Figures[who].Class.Name
			b.Players[skirmish.Party] = "The party"
			b.Players[skirmish.GM] = "The GM"
		default:
			b.Roles[who] = skirmish.Colours[who] + "’s champion"
			b.Players[who] = skirmish.Colours[who]
		}
	}
}

// Set shows a fight at rest.
func (b *Board) Set(fight skirmish.Fight) {
	b.Shown = fight
	b.settled = fight
	b.events = nil
	b.floats = nil
	b.Played = nil
	for who := range fight.Count {
		b.places[who] = b.restingPlace(who)
	}
}

// Show plays out the events that lead to a fight.
func (b *Board) Show(events []skirmish.Event, after skirmish.Fight) {
	b.Shown = b.settled
	b.settled = after
	b.events = events
	b.clock = 0
	b.begun = false
	if len(events) == 0 {
		b.Shown = after
	}
}

// Moving reports whether events are still being played out.
func (b *Board) Moving() bool { return len(b.events) > 0 }

// told returns a log that runs to the end of the events, less the lines of those still to be shown.
func (b *Board) told(log []LogLine) []LogLine {
	if !b.Moving() {
		return log
	}
	return log[:max(0, len(log)-len(Tell(nil, skirmish.Narrator{Fight: &b.settled, Sheets: b.Sheets}, b.events[1:])))]
}

// Busy reports whether anything is still in motion.
func (b *Board) Busy() bool { return b.Moving() || len(b.floats) > 0 }

// seconds is how long an event holds the stage.
func (b *Board) seconds(e skirmish.Event) float64 {
	own := b.Shown.Figures[e.Figure].Side == b.Shown.Figures[b.Near].Side
	switch e.Kind {
	case skirmish.Declared:
		card := b.Shown.Book.Cards[e.Card]
		switch {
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
func (b *Board) Update(seconds float64, play func(sound.Cue)) {
	live := b.floats[:0]
	for _, each := range b.floats {
		each.age += seconds
		if each.age < floatSeconds {
			live = append(live, each)
		}
	}
	b.floats = live
	for b.clock += seconds; b.Moving(); b.begun = false {
		e := b.events[0]
		if !b.begun {
			b.begun = true
			b.begin(e, play)
		}
		if b.clock < b.seconds(e) {
			break
		}
		b.clock -= b.seconds(e)
		b.events = b.events[1:]
		if !b.Moving() {
			b.Shown = b.settled
		}
	}
	for who := range b.Shown.Count {
		b.places[who] = b.places[who].Lerp(b.restingPlace(who), min(1, 13*seconds))
		if b.Calm {
			b.places[who] = b.restingPlace(who)
		}
	}
}

func (b *Board) say(who skirmish.FigureID, text string, color paint.Color, size float64) {
	const apart = 0.4 // seconds between two over one figure
	next := float{who, text, color, size, 0}
	for _, other := range b.floats {
		if other.who == who {
			next.age = min(next.age, other.age-apart)
		}
	}
	b.floats = append(b.floats, next)
}

// begin brings the shown fight up to an event.
func (b *Board) begin(e skirmish.Event, play func(sound.Cue)) {
	g := &b.Shown.Figures[e.Figure]
	after := &b.settled.Figures[e.Figure]
	n := int(e.N)
	note := func(cue sound.Cue, text string, color paint.Color) {
		play(cue)
		b.say(e.Figure, text, color, 17)
	}
	switch e.Kind {
	case skirmish.RoundBegan:
		b.Shown.Round = e.N
	case skirmish.BlockBegan:
		b.Shown.Active = e.Side
		b.Played = nil
	case skirmish.Declared, skirmish.Reacted:
		b.Played = b.Shown.Book.Cards[e.Card]
		g.Mana -= b.Played.Cost
		g.Hand = after.Hand
		play(sound.Card)
		if e.Kind == skirmish.Reacted || b.Played.Tier == skirmish.Feat {
			note(sound.Reveal, b.Played.Name, Sky)
		}
	case skirmish.Hurt:
		g.Health -= e.N
		play(hurtCue(e))
		b.say(e.Figure, ui.Textf("−%d", n), ui.Bad, 30)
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
			*g = *after
			b.Shown.Count = max(b.Shown.Count, e.Figure+1)
			e.N = g.MaxHealth
		}
		g.Health = e.N
		g.Zone = e.Zone
		b.places[e.Figure] = b.restingPlace(e.Figure).Off(0, -0.12)
		play(sound.Equip)
	case skirmish.Escaped:
		note(sound.Refuse, "Escapes", ui.Bad)
	case skirmish.Scored:
		b.Shown.Points[e.Side] += e.N
		play(sound.Boon)
		b.say(skirmish.FigureID(e.Side), ui.Textf("Scores %d", n), ui.BrassLight, 21)
	case skirmish.Claimed:
		b.Shown.Owners[e.Zone] = g.Side
		play(map[bool]sound.Cue{true: sound.Forge, false: sound.Equip}[b.Shown.Scenario.IsEncounter()])
	case skirmish.Wore:
		g.Durability[e.Slot] = e.N
		if n == 0 {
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
		g.Bleed = e.N
		if n > 0 {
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
