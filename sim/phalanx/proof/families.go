package proof

import (
	"fmt"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
	"throne/sim/phalanx/proof/internal/naive"
)

var families = []struct {
	name     string
	declared Sums
	run      func(*prover)
}{
	{"One card hit", Sums{647_680, 4_402_464, 574_640, 492_800}, (*prover).hits},
	{"Front-to-back crossing", Sums{Cases: 1_512, Damage: 13_755}, func(p *prover) { p.crossings(20, card.Diamonds) }},
	{"Player crossing", Sums{Cases: 2_952, Damage: 69_075}, func(p *prover) { p.crossings(40, card.Hearts) }},
	{"Empty column", Sums{78_156, 661_320, 18_886_194, 0}, (*prover).emptyColumns},
	{"Front card only", Sums{439_296, 1_173_428, 468_000, 303_936}, func(p *prover) { p.columns(everyCard, everyState, emptySlot) }},
	{"Back card only", Sums{439_296, 1_483_052, 446_752, 309_664}, func(p *prover) { p.columns(everyCard, emptySlot, everyState) }},
	{"Both cards", Sums{746_496, 1_903_402, 3_243_292, 739_336}, func(p *prover) { p.columns(someCards, someStates, someStates) }},
}

// The domains that the cases range over.
var (
	versions = []version{3, 2, 1}
	offOn    = []bool{false, true}

	everyCard  = piecesOf(func(c card.Card, hp card.Points) bool { return hp == c.Value() })
	everyState = piecesOf(func(card.Card, card.Points) bool { return true })
	emptySlot  = []piece{{}}
	someCards  = piecesOf(func(c card.Card, hp card.Points) bool {
		return hp == c.Value() && (c.Rank() <= 2 || c.Rank() >= 10)
	})
	someStates = piecesOf(func(c card.Card, hp card.Points) bool {
		return (hp == 1 || hp == c.Value()) && (c.Rank() <= 2 || c.Rank().IsFace())
	})
	eachKind = piecesOf(func(c card.Card, hp card.Points) bool {
		return hp == c.Value() && c.Suit() == card.Spades && (c.Rank() <= 2 || c.Rank().IsFace())
	})
)

// piece is a card at some HP, as the game and the model each write it.
type piece struct {
	combat.Unit
	model naive.Card
}

func piecesOf(wanted func(card.Card, card.Points) bool) (pieces []piece) {
	deck := card.Deck()
	for _, c := range deck.Cards() {
		letters := c.String()
		for hp := card.Points(1); hp <= c.Value(); hp++ {
			if wanted(c, hp) {
				pieces = append(pieces, piece{combat.Unit{Card: c, HP: hp}, naive.Card{Rank: letters[0], Suit: letters[1], HP: int(hp)}})
			}
		}
	}
	return pieces
}

// ruleSet is a version and a mode.
type ruleSet struct {
	version version
	combat.Rules
}

func (r ruleSet) model() naive.Rules {
	return naive.Rules{Version: int(r.version), Aces: r.Aces, Faces: r.Faces, Classic: r.Mode == combat.Classic}
}

// everyMode returns the eight modes of each version.
func everyMode(versions ...version) (sets []ruleSet) {
	for _, v := range versions {
		for _, aces := range offOn {
			for _, faces := range offOn {
				for _, mode := range []combat.Mode{combat.Cumulative, combat.Classic} {
					sets = append(sets, ruleSet{v, combat.Rules{Mode: mode, Aces: aces, Faces: faces}})
				}
			}
		}
	}
	return sets
}

func (p *prover) hits() {
	for _, r := range everyMode(phalanx.Version) {
		for _, attacker := range eachKind {
			for _, slot := range []combat.Target{combat.Front, combat.Back} {
				for _, target := range everyState {
					p.hitsOn(r, attacker, target, slot)
				}
			}
		}
	}
}

func (p *prover) hitsOn(r ruleSet, attacker, target piece, slot combat.Target) {
	const mostDamage = 22
	for damage := range mostDamage + 1 {
		hit := r.Hit(attacker.Card, card.Points(damage), target.Unit, slot)
		got := naive.Outcome{Damage: int(hit.Out), FrontHP: int(hit.HP)}
		if hit.Fell() {
			got.Destroyed = 1
		}
		var want naive.Outcome
		want.Damage, want.FrontHP = r.model().Hit(attacker.model, target.model, slot == combat.Front, damage)
		if want.FrontHP == 0 {
			want.Destroyed = 1
		}
		p.compare(got, want, func() string {
			return fmt.Sprintf("%d from %s on %s in slot %d, %+v", damage, attacker.Card, target, slot, r)
		})
	}
}

func (p *prover) crossings(mostDamage int, shields card.Suit) {
	for _, v := range versions {
		for damage := range mostDamage + 1 {
			for shield := range card.Jack + 1 {
				for _, doubled := range offOn {
					c := combat.Crossing{In: card.Points(damage), Doubled: doubled}
					if shield > 0 {
						c.Shield = card.New(shield, shields)
					}
					want := naive.Rules{Version: int(v)}.Cross(damage, int(shield), doubled)
					p.compare(naive.Outcome{Damage: int(v.cross(c))}, naive.Outcome{Damage: want}, func() string {
						return fmt.Sprintf("%+v in version %d", c, v)
					})
				}
			}
		}
	}
}

func (p *prover) emptyColumns() {
	for _, v := range versions {
		for _, attacker := range everyCard {
			for life := range card.Points(phalanx.MostLife + 1) {
				got := p.attack(ruleSet{v, combat.Rules{Mode: combat.Classic}}, attacker, piece{}, piece{}, life)
				p.sums.Left += int64(got.Life)
			}
		}
	}
}

func (p *prover) columns(attackers, fronts, backs []piece) {
	for _, r := range everyMode(versions...) {
		for _, attacker := range attackers {
			for _, front := range fronts {
				for _, back := range backs {
					p.attack(r, attacker, front, back, phalanx.MostLife)
				}
			}
		}
	}
}

func (p *prover) attack(r ruleSet, attacker, front, back piece, life card.Points) naive.Outcome {
	describe := func() string {
		return fmt.Sprintf("%s on %s and %s with %d life, %+v", attacker.Card, front, back, life, r)
	}
	after, err := r.strike(attacker.Card, combat.Column{front.Unit, back.Unit}, life)
	if err != nil {
		p.mismatch(fmt.Sprintf("%s: %v", describe(), err))
	}
	got := naive.Outcome{
		Damage: int(after.Damage), Life: int(after.Life), Destroyed: after.Fallen,
		FrontHP: int(after.Column[combat.Front].HP), BackHP: int(after.Column[combat.Back].HP),
	}
	p.compare(got, r.model().Attack(attacker.model, front.model, back.model, int(life)), describe)
	return got
}
