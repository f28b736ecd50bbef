package combat

import (
	"fmt"
	"strings"
	"testing"
)

func witness(t *testing.T, r Rules, attack string) *Witness {
	t.Helper()
	result := strike(t, r, attack)
	return result.Witness(18)
}

func TestAWitnessEndsWhereItsAttackDid(t *testing.T) {
	for _, c := range attacks {
		r, w := strike(t, c.rules, c.attack), witness(t, c.rules, c.attack)
		want := Aftermath{r.After, r.Damage(), r.LifeAfter(w.Life), strings.Count(c.want, "-") - strings.Count(c.attack, "-")}
		got, err := w.Aftermath(), w.Check()
		if got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", c.why, got, err, want)
		}
	}
}

func TestTheProofOfDamage(t *testing.T) {
	for _, c := range []struct {
		rules        Rules
		attack, want string
	}{
		{cumulative, "TC 3D 2H", `
TC Ten of Clubs attacks | Straight up its column |  | 10
 #1 damage = assign(value 10) = 10
3D Three of Diamonds falls | Absorbs 3 | −3 | 7
 #2 absorbed = min(damage 10 from #1, HP 3) = 3
 #3 remainder = subtract(HP 3, absorbed 3 from #2) = 0
 #4 HP = clamp(remainder 0 from #3, floor 0) = 0
 #5 damage = subtract(damage 10 from #1, absorbed 3 from #2) = 7
3D Diamond shield | Shields the card behind | −3 | 4
 #6 absorbed = min(damage 7 from #5, shield 3) = 3
 #7 damage = subtract(damage 7 from #5, absorbed 3 from #6) = 4
TC Club weapon | Doubles the carry, once | ×2 | 8
 #8 damage = multiply(damage 4 from #7, factor 2) = 8
2H Two of Hearts falls | Absorbs 2 | −2 | 6
 #9 absorbed = min(damage 8 from #8, HP 2) = 2
 #10 remainder = subtract(HP 2, absorbed 2 from #9) = 0
 #11 HP = clamp(remainder 0 from #10, floor 0) = 0
 #12 damage = subtract(damage 8 from #8, absorbed 2 from #9) = 6
2H Heart shield | Shields the player | −2 | 4
 #13 absorbed = min(damage 6 from #12, shield 2) = 2
 #14 damage = subtract(damage 6 from #12, absorbed 2 from #13) = 4
?? Damage to the player | Life 18 to 14 |  | 4
 #15 damage = assign(damage 4 from #14) = 4
 #16 remainder = subtract(life 18, damage 4 from #15) = 14
 #17 life = clamp(remainder 14 from #16, floor 0) = 14`},
		{classic, "JS AH KD", `
JS Jack of Spades attacks | Straight up its column |  | 11
 #1 damage = assign(value 11) = 11
AH Ace of Hearts stands | Absorbs 1, lets the rest by | −1 | 10
 #2 absorbed = min(damage 11 from #1, HP 1) = 1
 #3 remainder = subtract(HP 1, absorbed 1 from #2) = 0
 #4 HP = clamp(remainder 0 from #3, floor 1) = 1
 #5 damage = subtract(damage 11 from #1, absorbed 1 from #2) = 10
KD King of Diamonds holds | Outranks its attacker, has 11 left | −10 | 0
 #6 remainder = subtract(HP 11, damage 10 from #5) = 1
 #7 HP = clamp(remainder 1 from #6, floor 11, ceiling 11) = 11
 #8 absorbed = subtract(HP 11, HP 11 from #7) = 0
 #9 damage = clamp(damage 10 from #5, floor 0, ceiling 0) = 0`},
	} {
		var got strings.Builder
		for _, b := range witness(t, c.rules, c.attack).Beats() {
			fmt.Fprintf(&got, "\n%s %s | %s | %s | %d", b.Card, b.Title, b.Detail, b.Change, b.Out)
			for _, s := range b.Steps {
				fmt.Fprintf(&got, "\n %s", s)
			}
		}
		if got.String() != c.want {
			t.Errorf("%s: got%s", c.attack, &got)
		}
	}
}

func TestNarration(t *testing.T) {
	for attack, want := range map[string]string{
		"5H 9S -":  "The Nine of Spades holds on 4.",
		"9H - -":   "Maelor takes 9 damage.",
		"JS KD -":  "The King of Diamonds outranks its attacker and holds on 1.",
		"9S 8H -":  "The Eight of Hearts falls, and the Heart shields 1.",
		"9C 8D 2S": "The Eight of Diamonds falls, and the Diamond shields 1.",
		"9S AH 2S": "The Ace of Hearts absorbs 1, the Two of Spades falls, the Spade doubles the damage to 12, and Maelor takes 12 damage.",
		"9C 2D KS": "The Two of Diamonds falls, the Diamond shields 2, the Club doubles the rest to 10, and the King of Spades holds on 1.",
		"KD 2H 3H": "The Two of Hearts falls, the Three of Hearts falls, the Heart shields 3, and Maelor takes 3 damage.",
	} {
		if got := witness(t, cumulative, attack).Narrate("Maelor"); got != want {
			t.Errorf("%s: got %q", attack, got)
		}
	}
}

func TestTamperingIsFound(t *testing.T) {
	for want, tamper := range map[string]func(*Witness){
		"the witness has format 2, and this version reads 1": func(w *Witness) { w.Format++ },
		"the witness has no steps":                           func(w *Witness) { w.Steps = nil },
		"step 2 is out of order":                             func(w *Witness) { w.Steps[1].Index++ },
		"step 1 gives 10, and records 11":                    func(w *Witness) { w.Steps[0].Result++ },
		"step 2 reads a result that no earlier step gave":    func(w *Witness) { w.Steps[1].Inputs[0].Value++ },
		"step 3 reads a result that no earlier step gave":    func(w *Witness) { w.Steps[2].Inputs[1].Step = 2 },
		"step 2 uses no earlier result":                      func(w *Witness) { w.Steps[1].Inputs[0].Source = FromState },
		"step 2 has no operator for 2 inputs":                func(w *Witness) { w.Steps[1].Op = Assign },
	} {
		w := witness(t, cumulative, "TC 3D 2H")
		tamper(w)
		if fmt.Sprint(w.Check()) != want {
			t.Errorf("got %v, want %s", w.Check(), want)
		}
	}
}
