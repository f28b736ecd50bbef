package save

import (
	"maps"

	"throne/decks"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
)

// Skirmish is the player's decks, his duel in progress and his campaign. None of it
// is verified on loading: what will not resume is no reason to give up the rest of
// a profile, and is explained when it is opened.
type Skirmish struct {
	// Taught is set once the guided fight has been finished.
	Taught bool `json:"taught,omitempty"`
	// Tally counts duels against the computer.
	Tally Tally `json:"tally,omitzero"`
	// Champions are the sheets that he has built, by set and class.
	Champions map[string]skirmish.Sheet `json:"champions,omitempty"`
	Choices   Choices                   `json:"muster,omitzero"`
	Duel      *Fight                    `json:"duel,omitempty"`
	Campaign  *Campaign                 `json:"campaign,omitempty"`
}

// Novice reports whether the player has had neither the guided fight, a duel nor a campaign.
func (s Skirmish) Novice() bool { return !s.Taught && s.Tally == (Tally{}) && s.Campaign == nil }

// Choices is what was last chosen on the menu. What it names may be gone.
type Choices struct {
	Set      string `json:"set,omitempty"`
	Scenario string `json:"scenario,omitempty"`
	Road     string `json:"road,omitempty"`
	// Sides and Heroes count those beyond the two that every fight has.
	Sides   int                        `json:"sides,omitempty"`
	Heroes  int                        `json:"heroes,omitempty"`
	Classes [skirmish.MaxSides]string  `json:"classes"`
	Seats   [skirmish.MaxSides]*Seat   `json:"seats"`
	Party   [skirmish.MaxHeroes]string `json:"party"`
	Live    bool                       `json:"live,omitempty"`
	HumanGM bool                       `json:"human_gm,omitempty"`
}

// Seat is who plays a side: a person or else, in a duel, a bot.
type Seat struct {
	Person bool      `json:"person,omitempty"`
	Bot    bot.Level `json:"bot,omitzero"`
	// Orders are a person's standing answers on a shared device, by card.
	Orders map[string]bot.Order `json:"orders,omitempty"`
}

// Fight is a fight on this device.
type Fight struct {
	// Set is the text of the player's own set, if it is played with one.
	Set    string          `json:"set,omitempty"`
	Record skirmish.Record `json:"record"`
	Seats  []Seat          `json:"seats"`
	// Live prompts for each reaction on a shared device, in place of standing answers.
	Live bool `json:"live,omitempty"`
}

// Campaign is a campaign, and its fight if one is under way.
type Campaign struct {
	Set     string         `json:"set,omitempty"`
	State   campaign.State `json:"state"`
	HumanGM bool           `json:"human_gm,omitempty"`
	Fight   *Fight         `json:"fight,omitempty"`
}

// SetOf returns what a save keeps of a book.
func SetOf(b *skirmish.Book) string {
	if decks.ReleasedSkirmish(b.Digest) != nil {
		return ""
	}
	return b.Source
}

// BookOf undoes [SetOf].
func BookOf(set string) (*skirmish.Book, error) {
	if set == "" {
		return decks.Skirmish(), nil
	}
	return decks.ReadSet("the saved set", []byte(set))
}

func championKey(b *skirmish.Book, class string) string {
	if SetOf(b) == "" {
		return class
	}
	return b.ID + "/" + class
}

// Champion returns the player's sheet for a class. Its deck may be short of cards.
func (s Skirmish) Champion(b *skirmish.Book, class *skirmish.Class) skirmish.Sheet {
	built, ok := s.Champions[championKey(b, class.ID)]
	whole := built.Clone()
	for _, c := range b.Pool(class) {
		for len(whole.Deck) < skirmish.DeckSize && whole.Copies(c.ID) < skirmish.MaxCopies {
			whole.Deck = append(whole.Deck, c.ID)
		}
	}
	if !ok || built.Class != class.ID || b.CheckSheet(whole) != nil { // his set has changed under it
		return b.Champion(class)
	}
	return built.Clone()
}

// WithChampion returns the record with a sheet in place of its class's.
func (s Skirmish) WithChampion(b *skirmish.Book, sheet skirmish.Sheet) Skirmish {
	champions := map[string]skirmish.Sheet{}
	maps.Copy(champions, s.Champions)
	champions[championKey(b, sheet.Class)], s.Champions = sheet, champions
	return s
}
