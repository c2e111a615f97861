package kernel

const (
	// Goal is the square that wins.
	Goal = 100
	// MinSeats is the capacity of positions that Play needs to be fast.
	MinSeats = 32
)

// A Table maps a position plus a roll to the square where the move ends, with
// the stop at Goal and the jumps folded in. Only the first 107 entries matter;
// the rest let a byte index it with no bounds check.
type Table [256]uint8

// PlayPortable gives rolls to the players in order, beginning with
// positions[turn], until one reaches Goal. It returns the number of rolls
// played, the winning one included. Rolls must be from 1 to 6, and positions
// below Goal.
func PlayPortable(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	if len(positions) == 1 {
		return playAlone(t, &positions[0], rolls)
	}
	for i, roll := range rolls {
		to := t[positions[turn]+roll]
		positions[turn] = to
		if to == Goal {
			return i + 1, true
		}
		if turn++; turn == len(positions) {
			turn = 0
		}
	}
	return len(rolls), false
}

// playAlone keeps the square in a register, and adds the roll to the table's
// address, so that each load waits only for the load before.
func playAlone(t *Table, position *uint8, rolls []uint8) (played int, won bool) {
	square := *position
	for ; played < len(rolls) && square != Goal; played++ {
		square = (*[128]uint8)(t[rolls[played]&7:])[square&127]
	}
	*position = square
	return played, square == Goal
}
