// Package engine holds the rules of two Snakes and Ladders problems, with no
// I/O and no shared state.
//
// To replay a game, put jumps on a [Board] and give rolls to a [Game]. To find
// the shortest game, append squares to a [Track] and give it to a [Solver].
// Squares and players count from 1.
//
// A jump is a snake or a ladder. SetJump(4, 20) adds one to a Board, and
// SetJump(4, 4) removes it again.
//
// A Game has no stored form. To save a game, keep its jumps, its number of
// players and its rolls. To restore it, Reset a Game and Play those rolls.
//
// On some boards a game never ends: for example, if the only jumps are snakes
// from each of the squares 94 to 99 down to square 1. Before you loop until
// [Game.Over], ask [example.com/snl/engine/odds.Chain.MeanRolls] whether a game
// on the board is sure to end.
//
// The zero value of each type is ready to use. Each type keeps its memory, so a
// reused value allocates only for a larger input. A wrong argument gives an error
// that wraps one of the Err values, and changes no Board, Game or Track.
package engine
