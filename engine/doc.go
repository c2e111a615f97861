// Package engine holds the rules of two Snakes and Ladders problems, with no
// I/O and no shared state.
//
// To replay a game, put jumps on a [Board] and give rolls to a [Game]. To find
// the shortest game, append squares to a [Track] and give it to a [Solver].
// Squares and players count from 1.
//
// The zero value of each type is ready to use, and each keeps its memory, so a
// reused value allocates only for a larger input. A wrong argument is an error
// that wraps one of the Err values and changes no Board, Game or Track.
package engine
