// Package duel holds the rules of Throne Duel: two Kings fight to the death
// with no input, so a rule set, the Kings and a seed decide everything.
//
// A [Match] is a duel in progress. It can be stepped tick by tick or run from
// event to event, with the same result. [Record] keeps what happened, for
// screens and logs, and [Odds] plays in bulk.
package duel
