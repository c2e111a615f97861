package kernel

// Goal is the square that wins.
const Goal = 100

// A Table maps a position plus a roll to the square where the move ends, with
// the stop at Goal and the jumps folded in. Only the first 107 entries matter;
// the rest let a byte index it with no bounds check.
type Table [256]uint8

// PlayPortable gives rolls to the players in order, beginning with
// positions[turn], until one reaches Goal. It returns the number of rolls
// played, the winning one included. Rolls must be from 1 to 6, and positions
// from 1 to Goal.
func PlayPortable(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	for played < len(rolls) {
		round, left := positions[turn:], rolls[played:]
		if len(left) < len(round) {
			round = round[:len(left)]
		}
		for i, from := range round {
			to := t[from+left[i]]
			round[i] = to
			if to == Goal {
				return played + i + 1, true
			}
		}
		played += len(round)
		turn = 0
	}
	return played, false
}
