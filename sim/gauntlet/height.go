package gauntlet

import "throne/sim/duel"

// Heights is the highest height. The first is 1.
const Heights = 10

// hardships holds what each height adds to those below it.
var hardships = [Heights + 1]terms{
	2:  {foes: duel.TraitByID("hardy")},
	3:  {smithPrice: 2},
	4:  {bosses: duel.TraitByID("guarded")},
	5:  {shelf: -1},
	6:  {foes: duel.TraitByID("keen")},
	7:  {purse: -25},
	8:  {foes: duel.TraitByID("swift")},
	9:  {bosses: duel.TraitByID("cruel")},
	10: {startCrowns: -1},
}

// Hardship says what a height adds to those below it. It is empty for the first.
func Hardship(height int) string { return hardships[height].text() }

// hardshipTraits lists what a height gives an ordinary foe, or a boss.
func hardshipTraits(height int, boss bool) []duel.Trait {
	var traits []duel.Trait
	for _, h := range hardships[:height+1] {
		if h.foes != duel.NoTrait {
			traits = append(traits, h.foes)
		}
		if h.bosses != duel.NoTrait && boss {
			traits = append(traits, h.bosses)
		}
	}
	return traits
}

// terms adds up the height's hardships and the oaths sworn.
func (s *State) terms() terms {
	sum := s.Build.terms()
	for i := range s.Height {
		sum.add(&hardships[i+1])
	}
	return sum
}
