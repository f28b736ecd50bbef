package duel

// Tactic is the order in which a King prefers his skills.
type Tactic uint8

// The tactics. PlayerOrder follows the slots, whatever their schools.
const (
	Brawler Tactic = iota
	Warden
	Trickster
	PlayerOrder
	TacticCount
)

var tacticIDs = [TacticCount]string{"brawler", "warden", "trickster", "order"}

var schoolsByTactic = [TacticCount][]School{
	Brawler:   {Strike, Boon, Hex, Ward, Mend},
	Warden:    {Mend, Ward, Hex, Boon, Strike},
	Trickster: {Hex, Boon, Strike, Ward, Mend},
}

// String returns the tactic's id, such as "brawler".
func (t Tactic) String() string { return tacticIDs[t] }

// Name returns the tactic as a player reads it.
func (t Tactic) Name() string {
	return [TacticCount]string{"Brawler", "Warden", "Trickster", "Player order"}[t]
}

// MarshalText implements [encoding.TextMarshaler].
func (t Tactic) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Tactic) UnmarshalText(text []byte) error {
	return lookUp(t, "tactic", tacticIDs[:], text)
}
