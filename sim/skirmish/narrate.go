package skirmish

import "fmt"

// Colours names the heroes' banners, by figure.
var Colours = [MaxHeroes]string{"Red", "Blue", "Green", "Gold"}

// Narrator puts a fight into words. Its Fight is the state after the events told.
type Narrator struct {
	*Fight
	Sheets []Sheet
}

// Name returns what a figure is called, so that no two are called alike.
func (n Narrator) Name(who FigureID) string {
	g := &n.Figures[who]
	switch {
	case g.Class.Boss:
		return g.Class.Name
	case g.Class.Foe:
		return fmt.Sprintf("%s %d", g.Class.Name, g.Serial)
	case n.Sheets[who].Name != "":
		return n.Sheets[who].Name
	}
	for other := range n.Heroes {
		if other != who && n.Figures[other].Class == g.Class {
			return Colours[who] + " " + g.Class.Name
		}
	}
	return g.Class.Name
}

// sideName returns what a side is called.
func (n Narrator) sideName(side Side) string {
	if n.Scenario.IsEncounter() {
		return [...]string{Party: "The party", GM: "The enemy"}[side]
	}
	return n.Name(FigureID(side))
}

// Line returns an event as a sentence without its stop, or "" for one that the log leaves out.
func (n Narrator) Line(e Event) string {
	who, card, zone := n.Name(e.Figure), n.Book.Cards[e.Card].Name, n.Scenario.Map.Zones[e.Zone].Name
	say := fmt.Sprintf
	switch e.Kind {
	case RoundBegan:
		return say("Round %d", e.N)
	case Declared:
		if e.Other != None && e.Other != e.Figure {
			return say("%s plays %s on %s", who, card, n.Name(e.Other))
		}
		return say("%s plays %s", who, card)
	case Reacted:
		return say("%s reacts with %s", who, card)
	case Cancelled:
		return card + " is cancelled"
	case Missed:
		return who + " is out of range"
	case Absorbed:
		return say("%s’s Guard takes %d", who, e.N)
	case Hurt:
		return say("%s loses %d%s", who, e.N, map[Cause]string{ByBleeding: " to Bleed", ByHazard: " to the flood"}[e.Cause])
	case Downed:
		return who + " is Down"
	case Moved:
		return say("%s moves to %s", who, zone)
	case Shoved:
		return say("%s is forced to %s", who, zone)
	case Guarded:
		return say("%s gains Guard %d", who, e.N)
	case Healed:
		return say("%s heals %d", who, e.N)
	case Bleeding:
		if e.N == 0 {
			return who + " stops Bleeding"
		}
		return say("%s has Bleed %d", who, e.N)
	case Dazed:
		return who + " is Dazed"
	case Exposed:
		return who + " is Exposed"
	case Regained:
		return say("%s regains %d mana", who, e.N)
	case Rose:
		return say("%s stands with %d health", who, e.N)
	case Drew, Discarded, Reshuffled, Mended, TokenSpent, Wore:
		return n.upkeepLine(e)
	case Scored:
		return say("%s scores %d", n.sideName(e.Side), e.N)
	case Claimed:
		return say("%s takes the %s in %s", who, n.Scenario.Prize, zone)
	case Arrived:
		return say("%s arrives in %s", who, zone)
	case Escaped:
		return who + " escapes"
	case Plundered:
		return "The baggage is plundered"
	case Adjusted:
		return say("The GM changes %s’s health by %+d", who, e.N)
	case Reinforced:
		return "The GM adds a wave: " + n.Book.Foes[e.N].Name
	case HeldBack:
		return "The GM holds the waves back a round"
	case Ended:
		return n.Verdict()
	default:
		return ""
	}
}

func (n Narrator) upkeepLine(e Event) string {
	g, who := &n.Figures[e.Figure], n.Name(e.Figure)
	switch {
	case g.Class.Foe: // it changes its hand every turn
		return ""
	case e.Kind == Drew:
		return fmt.Sprintf("%s draws %d", who, e.N)
	case e.Kind == Discarded:
		return who + " discards " + n.Book.Cards[e.Card].Name
	case e.Kind == Reshuffled:
		return who + " reshuffles"
	case e.Kind == Mended:
		return who + " mends " + g.Gear[e.Slot].Name
	case e.Kind == TokenSpent:
		return fmt.Sprintf("The Mend token saves %s’s %s", who, g.Gear[e.Slot].Name)
	case e.N == 0:
		return fmt.Sprintf("%s’s %s breaks", who, g.Gear[e.Slot].Name)
	default:
		return fmt.Sprintf("%s’s %s wears to %d", who, g.Gear[e.Slot].Name, e.N)
	}
}

// Term names one term of an attack.
func (n Narrator) Term(e Event) string {
	switch e.Cause {
	case ByHit, ByShot:
		verb := map[Cause]string{ByHit: "Hit", ByShot: "Shoot"}[e.Cause]
		for _, effect := range n.Book.Cards[e.Card].Effects {
			if effect.pierces {
				return verb + ", ignoring Guard"
			}
		}
		return verb
	case ByScaling:
		return n.Book.Cards[e.Card].Name + "’s bonus"
	case ByHeight:
		return "From the " + n.Scenario.Map.Zones[e.Zone].Name
	case ByGear:
		return n.Figures[e.Other].Gear[e.Slot].Name
	default:
		return map[Cause]string{ByCover: "Into Cover", ByCrowding: "An enemy is too close", ByExposure: "Exposed", ByReaction: "The reaction"}[e.Cause]
	}
}

// Verdict says how a fight that is over ended.
func (n Narrator) Verdict() string {
	var winners string
	for side := range n.Sides {
		if n.Won[side] && winners != "" {
			winners += " and "
		}
		if n.Won[side] {
			winners += n.sideName(side)
		}
	}
	switch {
	case winners == "":
		return "The fight is drawn"
	case n.Ending == Resigned && n.Scenario.IsEncounter():
		return "The party retreats"
	case n.Ending == Resigned:
		return n.sideName(n.Resigner) + " resigns"
	}
	return [...]string{
		LastStanding: winners + " is the last standing", OnPoints: winners + " wins on points", OnHealth: winners + " wins on health",
		Level: winners + " share the win", Routed: "No foe is left", PrizesTaken: "Every " + n.Scenario.Prize + " is taken",
		PartyDown: "Every hero is Down", OutOfTime: "Time has run out", Overrun: "Too many foes have escaped",
	}[n.Ending]
}
