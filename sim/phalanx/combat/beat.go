package combat

import (
	"fmt"
	"strings"

	"throne/internal/prose"
	"throne/sim/phalanx/card"
)

// Beat is the steps of one rule on one target: a row of the preview, a moment
// of the animation and a paragraph of the Proof of Damage.
type Beat struct {
	Rule   Rule
	Target Target
	// Card is the one that attacks, is hit or shields, and None for LifeLoss.
	Card card.Card
	// Left is the HP of a card that was hit or, for LifeLoss, the player's life.
	Left  card.Points
	Falls bool
	// In and Out are the damage that is travelling before and after the beat.
	In, Out card.Points

	Title  string // "Three of Diamonds falls"
	Detail string // "Absorbs 3"
	Change string // "−3" or "×2"; empty for Opening and LifeLoss
	Steps  []Step
}

// Beats groups and words the steps. The first is Opening, and the last is
// LifeLoss if any damage came to the player's crossing.
func (w *Witness) Beats() []Beat {
	beats := w.group()
	damage, fallen := card.Points(0), card.None
	for i := range beats {
		b := &beats[i]
		b.In, damage = damage, b.Out
		b.describe(w, fallen)
		if b.Falls {
			fallen = b.Card
		}
	}
	return beats
}

// group starts a beat at each new rule or target, and reads its results.
func (w *Witness) group() (beats []Beat) {
	var b *Beat
	for _, s := range w.Steps {
		if b == nil || s.Rule != b.Rule || s.Target != b.Target {
			beats = append(beats, Beat{Rule: s.Rule, Target: s.Target})
			b = &beats[len(beats)-1]
		}
		b.Steps = append(b.Steps, s)
		switch s.Quantity {
		case Damage:
			b.Out = s.Result
		case HP, Life:
			b.Left = s.Result
		}
	}
	return beats
}

func (b *Beat) describe(w *Witness, lastFallen card.Card) {
	b.Change = fmt.Sprintf("−%d", b.In-b.Out)
	switch b.Rule {
	case Opening:
		b.Card, b.Title, b.Detail, b.Change = w.Attacker, w.Attacker.Name()+" attacks", "Straight up its column", ""
	case Ordinary, ProtectedAce, OutrankedFace:
		b.describeHit(w)
	case DiamondShield:
		b.Card, b.Title, b.Detail = lastFallen, "Diamond shield", "Shields the card behind"
	case HeartShield:
		b.Card, b.Title, b.Detail = lastFallen, "Heart shield", "Shields the player"
	case ClubWeapon:
		b.Card, b.Title, b.Detail, b.Change = w.Attacker, "Club weapon", "Doubles the carry, once", "×2"
	case SpadeWeapon:
		b.Card, b.Title, b.Detail, b.Change = w.Attacker, "Spade weapon", "Doubles damage to the player", "×2"
	case LifeLoss:
		b.Title, b.Detail, b.Change = "Damage to the player", fmt.Sprintf("Life %d to %d", w.Life, b.Left), ""
	}
}

func (b *Beat) describeHit(w *Witness) {
	b.Card, b.Falls = w.Column[b.Target].Card, b.Left == 0
	verb, detail := "holds", fmt.Sprintf("Absorbs %d, has %d left", b.In, b.Left)
	if b.Falls {
		verb, detail = "falls", fmt.Sprintf("Absorbs %d", b.In-b.Out)
	}
	switch b.Rule {
	case ProtectedAce:
		verb, detail = "stands", "Absorbs 1, lets the rest by"
	case OutrankedFace:
		detail = fmt.Sprintf("Outranks its attacker, has %d left", b.Left)
	}
	b.Title, b.Detail = fmt.Sprintf("%s %s", b.Card.Name(), verb), detail
}

// Narrate tells what follows the opening in one sentence: "The Three of Diamonds
// falls, the Club doubles the rest to 8, and Maelor takes 8 damage."
func (w *Witness) Narrate(defender string) string {
	var clauses []string
	for _, b := range w.Beats() {
		clause := b.clause(defender)
		if clauses == nil && b.Rule != LifeLoss { // a name keeps its own case
			clause = prose.Capital(clause)
		}
		if clause != "" {
			clauses = append(clauses, clause)
		}
	}
	if last := len(clauses) - 1; last > 0 {
		clauses[last] = "and " + clauses[last]
	}
	return strings.Join(clauses, ", ") + "."
}

func (b *Beat) clause(defender string) string {
	switch b.Rule {
	case Ordinary:
		if b.Falls {
			return fmt.Sprintf("the %s falls", b.Card.Name())
		}
		return fmt.Sprintf("the %s holds on %d", b.Card.Name(), b.Left)
	case ProtectedAce:
		return fmt.Sprintf("the %s absorbs 1", b.Card.Name())
	case OutrankedFace:
		return fmt.Sprintf("the %s outranks its attacker and holds on %d", b.Card.Name(), b.Left)
	case DiamondShield:
		return fmt.Sprintf("the Diamond shields %d", b.In-b.Out)
	case HeartShield:
		return fmt.Sprintf("the Heart shields %d", b.In-b.Out)
	case ClubWeapon:
		return fmt.Sprintf("the Club doubles the rest to %d", b.Out)
	case SpadeWeapon:
		return fmt.Sprintf("the Spade doubles the damage to %d", b.Out)
	case LifeLoss:
		if b.Out > 0 {
			return fmt.Sprintf("%s takes %d damage", defender, b.Out)
		}
	}
	return ""
}
