package skirmish

import "slices"

// CardID is a card's place in its book.
type CardID uint8

// NoCard is also what a view shows in place of a hidden card.
const NoCard CardID = 0

// Tier is how the use of a card is paid for.
type Tier uint8

// The tiers.
const (
	FromHand Tier = iota // mana, and the card is discarded
	Innate               // mana, and its slot is empty until the turn ends
	Feat                 // itself, for the rest of the game
	Special              // mana alone; a scenario grants it
)

// Card is anything that a figure can declare. The engine reads its effects, and
// never asks which card it is.
type Card struct {
	Named
	Index      CardID
	Tier       Tier
	Class      string // empty for a common
	Cost       int16
	Icon       string
	Trigger    Trigger // Unprompted, unless it is a reaction
	TriggerN   int16
	Condition  Condition
	ConditionN int16
	Effects    []Effect
	// SecondUse is another way to spend a feat, and SecondUseOf the way back.
	SecondUse, SecondUseOf CardID

	// When and Does are its text, which is generated from the fields above.
	When, Does string

	text string
	asks asks
}

// asks is what must be chosen in declaring a card.
type asks struct {
	target                   Whom // Self if there is none
	move, push, volley, item bool
}

// IsReaction reports whether the card is played in a resolution gap.
func (c *Card) IsReaction() bool { return c.Trigger != Unprompted }

// Has reports whether any of the card's effects is one of some verbs.
func (c *Card) Has(verbs ...Verb) bool {
	for i := range c.Effects {
		if slices.Contains(verbs, c.Effects[i].Verb) {
			return true
		}
	}
	return false
}

// Attacks reports whether the card Hits or Shoots.
func (c *Card) Attacks() bool { return c.Has(Hit, Shoot) }

// Verb is what an effect does.
type Verb uint8

// The verbs. Those up to Expose are aimed at an enemy.
const (
	Hit Verb = iota
	Shoot
	Deal
	Push
	Pull
	Bleed
	Daze
	Expose
	Move
	Guard
	Heal
	Staunch
	Draw
	Mend
	Regain
	Raise
	Claim
	Reduce
	Cancel
	Spare
)

var verbWords = []string{"hit", "shoot", "deal", "push", "pull", "bleed", "daze", "expose", "move", "guard",
	"heal", "staunch", "draw", "mend", "regain", "raise", "claim", "reduce", "cancel", "spare"}

func (v Verb) hostile() bool { return v <= Expose }

// Whom is whom an effect falls on.
type Whom uint8

// The choices of whom.
const (
	Self       Whom = iota
	Enemy           // the target or, in a reaction, the actor
	EveryEnemy      // in one zone
	Ally            // yourself, or one in reach
	Allies          // yourself and all in your zone
	FallenAlly      // one in reach
)

var whomWords = []string{"you", "enemy", "every-enemy", "ally", "allies"}

// Scaling is what an attack's Plus depends on.
type Scaling uint8

// The scalings.
const (
	Flat Scaling = iota
	IfMoved
	IfAfflicted
	PerGuard
	PerAttack
)

var scalingWords = []string{"", "moved", "afflicted", "each-guard", "each-attack"}

// Effect is one step of a card.
type Effect struct {
	Verb    Verb
	Whom    Whom
	Scaling Scaling
	Pierces bool
	N       int16
	// Plus is the most that Scaling adds.
	Plus int16
}

// Trigger is what a reaction answers.
type Trigger uint8

// The triggers.
const (
	Unprompted Trigger = iota
	Attacked
	HitOnYou
	ZoneAttacked
	EnemyLeaves
	EnemyEnters
	NeighbourActs
	CardPlayed
	Lethal
	NthAttack
)

var triggerWords = []string{"", "attacked", "hit", "zone-attacked", "enemy-leaves", "enemy-enters", "neighbour-acts", "card-played", "lethal", "attack-number"}

// Condition is the situation that a feat needs.
type Condition uint8

// The conditions.
const (
	Always Condition = iota
	HealthAtMost
	SpentAfterAttacks
	Contested
	TargetHealthAtMost
	ItemBroken
	Trailing
)

var conditionWords = []string{"", "health", "spent", "contested", "target-health", "broken", "trailing"}
