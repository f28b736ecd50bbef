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
	trigger    trigger // unprompted, unless it is a reaction
	triggerN   int16
	condition  condition
	conditionN int16
	Effects    []Effect
	// SecondUse is another way to spend a feat, and SecondUseOf the way back.
	SecondUse, SecondUseOf CardID

	// When and Does are its text, which is generated from the fields above.
	When, Does string
	// Terse is Does for a small button, without the words that give the order.
	Terse string

	text string
	asks asks
}

// asks is what must be chosen in declaring a card.
type asks struct {
	target                   whom // toSelf if there is none
	move, push, volley, item bool
}

// IsReaction reports whether the card is played in a resolution gap.
func (c *Card) IsReaction() bool { return c.trigger != unprompted }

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

// whom is whom an effect falls on.
type whom uint8

// The choices of whom.
const (
	toSelf       whom = iota
	toEnemy           // the target or, in a reaction, the actor
	toEveryEnemy      // in one zone
	toAlly            // yourself, or one in reach
	toAllies          // yourself and all in your zone
	toFallenAlly      // one in reach
)

var whomWords = []string{"you", "enemy", "every-enemy", "ally", "allies"}

// scaling is what an attack's Plus depends on.
type scaling uint8

// The scalings.
const (
	flat scaling = iota
	ifMoved
	ifAfflicted
	perGuard
	perAttack
)

var scalingWords = []string{"", "moved", "afflicted", "each-guard", "each-attack"}

// Effect is one step of a card.
type Effect struct {
	Verb    Verb
	whom    whom
	scaling scaling
	pierces bool
	N       int16
	// Plus is the most that scaling adds.
	Plus int16
}

// trigger is what a reaction answers.
type trigger uint8

// The triggers.
const (
	unprompted trigger = iota
	onAttacked
	onHit
	onZoneAttacked
	onEnemyLeaves
	onEnemyEnters
	onNeighbourActs
	onCardPlayed
	onLethal
	onNthAttack
)

var triggerWords = []string{"", "attacked", "hit", "zone-attacked", "enemy-leaves", "enemy-enters", "neighbour-acts", "card-played", "lethal", "attack-number"}

// condition is the situation that a feat needs.
type condition uint8

// The conditions.
const (
	always condition = iota
	healthAtMost
	spentAfterAttacks
	contested
	targetHealthAtMost
	itemBroken
	trailing
)

var conditionWords = []string{"", "health", "spent", "contested", "target-health", "broken", "trailing"}
