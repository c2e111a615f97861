// Package statement holds the bounds that the two problems' statements set. The
// engine's own limits are wider.
package statement

// The most that a valid input may have, in one case.
const (
	Players = 1_000_000
	Rolls   = 1_000_000
	Jumps   = 50 // no square holds two endpoints
	Squares = 4999
)
