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
// from 1 to Goal.
func PlayPortable(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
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
