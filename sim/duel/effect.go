package duel

// relic is a row of the catalogue: a few general effects, most of them unused
// by any one row. The engine never asks which relic it is running.
//
// The JSON form of these types is what Rules.Digest hashes. A new field must
// be omitzero and a new constant must go last, or old replays stop matching.
type relic struct {
	ID     string `json:"-"`
	Name   string `json:"-"`
	Short  string `json:"-"` // for an active whose Name would not fit under its slot
	School School

	// What an active does when it is used.
	Cooldown  Tick    `json:",omitzero"`
	Once      bool    `json:",omitzero"` // its cooldown never ends
	Needs     need    `json:",omitzero"`
	Blow      blow    `json:",omitzero"`
	Cleanse   bool    `json:",omitzero"`
	Heal      Milli   `json:",omitzero"` // share of max HP
	Drain     Milli   `json:",omitzero"` // share of the foe's HP, dealt and healed
	Transmute Milli   `json:",omitzero"` // share of each shield, turned into HP
	Self      *effect `json:",omitzero"`
	Foe       *effect `json:",omitzero"` // always a debuff

	// What a passive or a weapon does all duel.
	Always   []mod   `json:",omitzero"`
	Perk     perk    `json:",omitzero"`
	OnHit    proc    `json:",omitzero"` // rolled for each landed hit
	OnStrike proc    `json:",omitzero"` // rolled after a strike that landed
	OnDeath  *effect `json:",omitzero"` // survive one death, and gain this
	Purifies Tick    `json:",omitzero"` // shed the oldest debuff this often

	trait Trait // set if the row is a trait's, and no relic's
}

// blow is the damage of a strike.
type blow struct {
	Power       Milli // multiplies attack power
	Hits        int32 `json:",omitzero"` // 0 means one
	Ramp        perk  `json:",omitzero"` // adds to Power
	Crit        Milli `json:",omitzero"`
	Lifesteal   Milli `json:",omitzero"`
	EncoreOdds  Milli `json:",omitzero"` // the chance of one more hit
	EncorePower Milli `json:",omitzero"`
	IgnoresDEF  bool  `json:",omitzero"`
	Unavoidable bool  `json:",omitzero"` // by evasion or a parry
}

// mostPower bounds the multipliers of all the blow's hits together, but for an encore.
func (b *blow) mostPower() Milli {
	ramp := b.Ramp.By
	if b.Ramp.When == perMissing {
		ramp *= One / b.Ramp.At
	}
	return (b.Power + ramp) * Milli(max(1, b.Hits))
}

// effect is a timed status, as printed on its relic.
type effect struct {
	Kind   StatusKind `json:"-"`
	Label  string     `json:"-"` // a word for the status chip
	Lasts  Tick
	Mods   []mod `json:",omitzero"`
	Shield Milli `json:",omitzero"` // share of max HP
	Harm   Milli `json:",omitzero"` // burn or poison, per pulse
	Regen  Milli `json:",omitzero"` // share of max HP, per pulse
	Bleed  Milli `json:",omitzero"` // share of max HP, over all the pulses
	Seals  bool  `json:",omitzero"`

	// Each strike adds BuildUp to the holder's damage, up to Stacks times.
	BuildUp Milli `json:",omitzero"`
	Stacks  int32 `json:",omitzero"`

	trait Trait // set if it comes from a trait
}

func (e *effect) pulses() bool { return e.Harm|e.Regen|e.Bleed != 0 }

func (e *effect) grants(a attr) bool {
	for _, m := range e.Mods {
		if m.Attr == a {
			return true
		}
	}
	return false
}

// proc is something that may follow a hit or a strike.
type proc struct {
	Odds Milli
	Bolt Milli   `json:",omitzero"` // share of the strike's damage, dealt again
	Foe  *effect `json:",omitzero"`
}

// attr is a quantity that relics add to. Every source adds, and the sum is
// applied once.
type attr uint8

// The first six match Stat. Those called flags are on while above zero.
const (
	flatATT attr = iota
	flatAGI
	flatVIT
	flatINT
	flatDEX
	flatLUC
	flatDEF
	shareATT
	shareDEF
	shareAP
	shareTempo
	shareFoeTempo
	shareMaxHP
	shareDamage
	shareDamageTaken
	shareHealing
	shareShield
	sharePower // of a strike's multiplier
	critChance
	critPower
	evasion
	echo       // the chance to ignore a hit that was not evaded
	hexGuard   // the chance that a hex fails
	resolve    // the share cut from a debuff's duration
	thorns     // the share of a hit reflected
	lifesteal  // on every hit
	basicSteal // on the Royal Strike's hits
	ledger     // on hits and indirect damage
	regen      // share of max HP, each second
	hitCap     // share of max HP
	spite      // share of the foe's DEF, added to attack power
	twinBasic  // the Royal Strike hits twice, each for this share
	strikeCost // HP paid for each strike
	flagSureCrit
	flagSureHit
	flagImmune
	flagStunned
	flagParry
	flagMirror
	burnStacks // how many times each of the holder's burns can stack
	blight     // share of the foe's max HP that each of his debuffs costs him a second
	thirst     // lifesteal while under half HP
	surge      // share of tempo gained for good with each hit
	burst      // share of a shield that is dealt back when a hit breaks it
	critRush   // share of the gauge that a crit fills
	smite      // share of healing that is also dealt to the foe
	riposte    // multiplies attack power, dealt back for each hit avoided
	attrCount
)

// attrSet has a bit for each attribute.
type attrSet uint64

// The attributes that each of a fighter's derive methods reads.
const (
	powerAttrs   attrSet = 1<<flatATT | 1<<flatVIT | 1<<flatDEX | 1<<flatLUC | 1<<flatDEF | 1<<shareATT | 1<<shareDEF | 1<<shareAP | 1<<critChance
	paceAttrs    attrSet = 1<<flatAGI | 1<<shareTempo | 1<<flagStunned
	foePaceAttrs attrSet = 1<<flatINT | 1<<shareFoeTempo
	elusiveAttrs attrSet = 1<<flagImmune | 1<<flagParry | 1<<evasion | 1<<echo
)

// mod adds By to an attribute.
type mod struct {
	Attr attr
	By   Milli
}

// perk is a mod that counts only under a condition.
type perk struct {
	Attr attr
	By   Milli
	When condition
	At   Milli `json:",omitzero"` // the condition's share of max HP
	Nth  int32 `json:",omitzero"` // the condition's strike
}

type condition uint8

const (
	foeBelow condition = iota + 1
	foeAbove
	selfBelow
	perMissing // once for each whole At that is missing
	holdingBoon
	foeEvasive
	everyNthStrike
	onNthStrike
)

// need keeps a King from wasting an active. With several, any one will do.
type need uint16

const (
	needsWound      need = 1 << iota // room for all that it heals
	needsDebuff                      // something to cleanse
	needsShield                      // a shield, and room for what it yields
	needsThreat                      // a foe who will act before it ends
	needsFoeHex                      // a foe who carries a hex
	needsFoeSkill                    // something to seal
	needsFoeArmor                    // DEF left after pierce
	needsFoeAgility                  // a foe who can still be slowed
	needsEdge                        // a better forecast than the Royal Strike
)
