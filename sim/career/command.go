package career

import (
	"errors"
	"slices"
)

// Command is something that a player commits to.
type Command interface {
	// apply works on a copy that is dropped if it fails. The copy shares its
	// slices with older states, so they must be replaced and never written to.
	apply(s *State) error
}

// Apply brings the career up to the wall clock's now, and returns it as it is
// after c. If c is refused it returns s, not even caught up, and why.
//
// A now outside the years 1970 to 9999 is a broken clock: no time passes.
func (s State) Apply(c Command, now Instant) (State, error) {
	next := s
	next.catchUp(now)
	if err := c.apply(&next); err != nil {
		return s, err
	}
	next.credit(c)
	return next, nil
}

var (
	errNoKing    = errors.New("forge a King first")
	errUncrowned = errors.New("crown your King first")
)

// appendLatest returns a new list that ends in item and has at most limit items.
func appendLatest[T any](list []T, item T, limit int) []T {
	return slices.Concat(list[max(0, len(list)-limit+1):], []T{item})
}
