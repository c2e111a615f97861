//go:build !purego

package kernel

// Play is PlayPortable, up to 32 players a step. Players are independent
// within a round, so order matters only in a step that holds a win. It may
// overwrite the spare capacity of positions, up to MinSeats.
func Play(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	switch {
	case !hasAVX2 || len(rolls) < 2*lanes || len(positions) == 1:
		return PlayPortable(t, positions, turn, rolls)
	case len(positions) <= lanes && cap(positions) >= lanes:
		return playFew(t, positions, turn, rolls)
	}
	for played < len(rolls) && !won {
		round, left := positions[turn:], rolls[played:]
		if len(left) < len(round) {
			round = round[:len(left)]
		}
		moved := 0
		if len(round) >= lanes {
			moved = advanceAVX2(t, round, left)
		}
		if moved < len(round) {
			var rest int
			rest, won = PlayPortable(t, round, moved, left[moved:len(round)])
			moved += rest
		}
		played += moved
		turn = 0
	}
	return played, won
}

// playFew keeps every position in one register from round to round.
func playFew(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	if turn > 0 {
		if played, won = PlayPortable(t, positions, turn, rolls[:len(positions)-turn]); won {
			return played, true
		}
	}
	rest, won := roundsAVX2(t, (*[lanes]uint8)(positions[:lanes]), len(positions), rolls[played:])
	return played + rest, won
}

// advanceAVX2 moves each of at least 32 players by one roll. It stops before
// a block that holds a win, and returns the number of players moved.
//
//go:noescape
func advanceAVX2(t *Table, positions, rolls []uint8) int

// roundsAVX2 is Play from turn 0, for at least 32 rolls.
//
//go:noescape
func roundsAVX2(t *Table, positions *[lanes]uint8, players int, rolls []uint8) (played int, won bool)
