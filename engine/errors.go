package engine

import "errors"

// The kinds of wrong argument, for use with [errors.Is].
var (
	ErrSquare  = errors.New("invalid square")
	ErrRoll    = errors.New("invalid roll")
	ErrPlayers = errors.New("invalid player count")
	ErrTrack   = errors.New("invalid track")
)
