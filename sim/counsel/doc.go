// Package counsel advises a player of Throne Duel: how likely a King is to win,
// what single change would help him most, and why he lost a duel.
//
// [Chance] and [Advice] play thousands of duels, so they run in slices: call
// Step until it reports done. The result depends on the arguments and the seed,
// never on the sizes of the slices. A job is not safe for concurrent use, and
// every King given to one must be valid.
package counsel
