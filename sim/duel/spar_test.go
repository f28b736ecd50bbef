package duel

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"throne/sim/dice"
)

// sparring is a duel that a test drives by hand. Nobody acts unless told to,
// and no roll succeeds unless the test asks with sometimes.
//
// Its Kings have round numbers, so that expected figures can be worked out on
// paper: ATT 100, AGI 10, every other stat 0, 1000 HP and no birth buff. That
// is 100 AP, no DEF, tempo 145, 3% crit and a Royal Strike of 160.
type sparring struct {
	*testing.T
	match   Match
	log     []Event
	rolling bool // the dice are left to chance
}

// sparrer is one King of a sparring duel.
type sparrer struct {
	*fighter
	t   *sparring
	foe *sparrer
}

// build is a King as a test writes him: relic ids, a tactic, an element and
// numbers such as "vit=20", "hp=500" or "max=5000", in one string.
type build struct {
	King
	hp, maxHP Milli
}

func parseBuild(tb testing.TB, words string) build {
	tb.Helper()
	b := build{King: King{Name: "Sparrer", Element: Grass, Stats: Stats{ATT: 100, AGI: 10}}, maxHP: 1000 * One}
	for word := range strings.FieldsSeq(words) {
		key, digits, _ := strings.Cut(word, "=")
		n, _ := strconv.ParseFloat(digits, 64)
		stat := slices.Index(statNames[:], strings.ToUpper(key))
		id, isRelic := RelicByID(word)
		switch {
		case key == "hp":
			b.hp = milli(n)
		case key == "max":
			b.maxHP = milli(n)
		case stat >= 0:
			b.Stats[stat] = int32(n)
		case isRelic && b.Equip(id):
		case b.Tactic.UnmarshalText([]byte(word)) == nil, b.Element.UnmarshalText([]byte(word)) == nil:
		default:
			tb.Fatalf("cannot use %q in %q", word, words)
		}
	}
	return b
}

func milli(n float64) Milli { return Milli(math.Round(n * 1000)) }

// spar starts a sparring duel between two builds.
func spar(t *testing.T, mine, theirs string) (me, foe *sparrer) {
	t.Helper()
	builds := [2]build{parseBuild(t, mine), parseBuild(t, theirs)}
	s := &sparring{T: t, match: NewMatch(Standard(), builds[A].King, builds[B].King, 0)}
	s.match.log = &s.log
	for side, b := range builds {
		f := &s.match.kings[side]
		for stat, points := range b.Stats {
			f.born[stat] = Milli(points) * One
		}
		f.maxHP, f.hp = b.maxHP, b.maxHP
		if b.hp > 0 {
			f.hp = b.hp
		}
	}
	s.match.derive(&s.match.kings[A])
	s.match.derive(&s.match.kings[B])
	me = &sparrer{fighter: &s.match.kings[A], t: s}
	me.foe = &sparrer{fighter: &s.match.kings[B], t: s, foe: me}
	return me, me.foe
}

// luckless is a seed whose first rolls are too high for any chance in the game.
var luckless = func() dice.Seed {
	for seed := dice.Seed(0); ; seed++ {
		d, rolls := dice.New(seed), 0
		for d.Roll(1000) >= 400 {
			rolls++
			if rolls == 16 {
				return seed
			}
		}
	}
}()

// play runs something and returns what it logged.
func (s *sparring) play(run func()) aftermath {
	if !s.rolling {
		s.match.Reseed(luckless)
	}
	s.log = s.log[:0]
	run()
	return aftermath{s.T, slices.Clone(s.log)}
}

func (k *sparrer) footing() *footing {
	var t footing
	t.takeForNext(k.t.match.rules, k.fighter, k.foe.fighter)
	return &t
}

func (k *sparrer) useSlot(slot int8) aftermath {
	return k.t.play(func() { k.t.match.use(k.fighter, k.foe.fighter, k.footing(), slot) })
}

// strike makes a Royal Strike, cast uses the first active and use a named one.
func (k *sparrer) strike() aftermath { return k.useSlot(noSlot) }
func (k *sparrer) cast() aftermath   { return k.useSlot(0) }
func (k *sparrer) use(id string) aftermath {
	return k.useSlot(k.slotOf(id))
}

func (k *sparrer) slotOf(id string) int8 {
	slot := slices.IndexFunc(k.skills[:], func(s skill) bool { return s.id.String() == id })
	if slot < 0 {
		k.t.Fatalf("%s is not equipped", id)
	}
	return int8(slot)
}

// wait passes ticks with both gauges held empty.
func (k *sparrer) wait(ticks Tick) aftermath {
	return k.t.play(func() {
		for range ticks {
			k.setGauge(0)
			k.foe.setGauge(0)
			k.t.match.Step()
		}
	})
}

// run passes ticks in which the Kings act for themselves.
func (k *sparrer) run(ticks Tick) aftermath {
	return k.t.play(func() {
		for range ticks {
			k.t.match.Step()
		}
	})
}

// at sets the King's HP.
func (k *sparrer) at(hp float64) *sparrer {
	k.hp = milli(hp)
	return k
}

// reading measures a King without changing the duel.
type reading func(k *sparrer) Milli

func readHP(k *sparrer) Milli     { return k.hp }
func readShield(k *sparrer) Milli { return k.shield }
func readTempo(k *sparrer) Milli  { return k.pace }
func readCrit(k *sparrer) Milli   { return k.crit }
func readDEF(k *sparrer) Milli    { return k.defence(k.foe.fighter) }

func readStat(s Stat) reading { return func(k *sparrer) Milli { return k.stat(s) } }

func readAP(k *sparrer) Milli {
	var t footing
	t.take(Standard(), k.fighter, k.foe.fighter, 1, 0)
	return t.attack
}

// readBlow is what a Royal Strike would deal now.
func readBlow(k *sparrer) (total Milli) {
	defer k.t.undo()()
	for _, hit := range k.strike().hits() {
		total += hit
	}
	return total
}

// readRecoil is the HP that a Royal Strike would cost its maker now.
func readRecoil(k *sparrer) Milli {
	defer k.t.undo()()
	before := k.hp
	k.strike()
	return before - k.hp
}

// readStatus is 1 while the King holds the relic's status, and otherwise 0.
func readStatus(id string) reading {
	return func(k *sparrer) Milli {
		if slices.ContainsFunc(k.statuses[:k.held], func(s status) bool { return s.source.String() == id }) {
			return One
		}
		return 0
	}
}

// undo returns a function that puts the duel back as it is now.
func (s *sparring) undo() func() {
	saved := s.match
	return func() { s.match = saved }
}

func (k *sparrer) has(read reading, want float64) {
	k.t.Helper()
	if got := read(k); got != milli(want) {
		k.t.Errorf("tick %d, side %s: got %s, want %v", k.t.match.tick, k.side, got, want)
	}
}

// keeps checks that a reading holds for exactly so long, and what follows it.
func (k *sparrer) keeps(read reading, during float64, lasts Tick, after float64) {
	k.t.Helper()
	defer k.t.undo()()
	k.has(read, during)
	k.wait(lasts - 1)
	k.has(read, during)
	k.wait(1)
	k.has(read, after)
}

// pulses checks that HP moves by each on the next so many whole seconds from
// now, and on no other tick of those seconds or the two after them.
func (k *sparrer) pulses(times Tick, each float64) {
	k.t.Helper()
	defer k.t.undo()()
	for tick := Tick(1); tick <= (times+2)*Second; tick++ {
		want := k.hp
		if tick%Second == 0 && tick <= times*Second {
			want += milli(each)
		}
		k.wait(1)
		if k.hp != want {
			k.t.Errorf("%d ticks on, side %s has %s HP, want %s", tick, k.side, k.hp, want)
			return
		}
	}
}

// chooses checks the King's next action; "" is the Royal Strike.
func (k *sparrer) chooses(want string) {
	k.t.Helper()
	m := &k.t.match
	if got := m.skillIn(k.fighter, m.choose(k.fighter, k.foe.fighter, k.footing())).id; got.String() != want {
		k.t.Errorf("side %s chose %q, want %q", k.side, got, want)
	}
}

func (k *sparrer) wins() {
	k.t.Helper()
	if result, over := k.t.match.Result(); !over || result.Winner != k.side {
		k.t.Errorf("got %+v (over: %t), want a win for %s", result, over, k.side)
	}
}

// sometimes repeats an action under many seeds and checks how often a thing
// happens, to four standard deviations. It then plays the action for good,
// under the seed that brought the thing with the fewest crits.
func (k *sparrer) sometimes(rate float64, action func() aftermath, happened func(aftermath) bool) aftermath {
	k.t.Helper()
	trials := 40000
	if testing.Short() {
		trials = 2000
	}
	k.t.rolling = true
	defer func() { k.t.rolling = false }()
	undo := k.t.undo()
	attempt := func(trial int) aftermath {
		undo()
		k.t.match.Reseed(dice.Seed(7).Split(uint64(trial)))
		return action()
	}
	count, plainest, fewestCrits := 0.0, 0, math.MaxInt
	for trial := range trials {
		if o := attempt(trial); happened(o) {
			count++
			if o.crits() < fewestCrits {
				plainest, fewestCrits = trial, o.crits()
			}
		}
	}
	if got := count / float64(trials); math.Abs(got-rate) > 4*math.Sqrt(rate*(1-rate)/float64(trials)) {
		k.t.Errorf("it happened at a rate of %.4f, want %v", got, rate)
	}
	return attempt(plainest)
}

// aftermath is what an action or a wait logged.
type aftermath struct {
	t      *testing.T
	events []Event
}

func (o aftermath) hits() (amounts []Milli) {
	for _, e := range o.events {
		if e.Kind == Hit {
			amounts = append(amounts, e.Amount)
		}
	}
	return amounts
}

func (o aftermath) crits() (n int) {
	for _, e := range o.events {
		if e.Crit {
			n++
		}
	}
	return n
}

// deals checks the damage of every hit that landed.
func (o aftermath) deals(want ...float64) {
	o.t.Helper()
	if got := o.hits(); !slices.EqualFunc(got, want, func(g Milli, w float64) bool { return g == milli(w) }) {
		o.t.Errorf("hits dealt %v, want %v", got, want)
	}
}

// actors returns who acted, in order, such as "ab".
func (o aftermath) actors() string {
	var sides strings.Builder
	for _, e := range o.events {
		if e.Kind == Acted {
			sides.WriteString(e.Side.String())
		}
	}
	return sides.String()
}

func critted(o aftermath) bool { return o.crits() > 0 }

func landed(hits int) func(aftermath) bool {
	return func(o aftermath) bool { return len(o.hits()) == hits }
}

func caused(why Cause) func(aftermath) bool {
	return func(o aftermath) bool {
		return slices.ContainsFunc(o.events, func(e Event) bool { return e.Cause == why })
	}
}

func debuffed(o aftermath) bool {
	return slices.ContainsFunc(o.events, func(e Event) bool { return e.Kind == Gained && e.Debuff })
}
