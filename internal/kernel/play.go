package kernel

import "bytes"

const (
	// Goal is the square that wins.
	Goal = 100
	// MaxRoll is the highest face of the die.
	MaxRoll = 6
	// Spare is how much unused capacity a slice should have, so that vector code can
	// load or store a whole register at its end.
	Spare = lanes
)

// A Table gives the square where a move ends: a player on square 3 who rolls 1 ends on
// table[3+1]. Both the jumps and the stop at Goal are part of it. Only the first 107
// entries matter. The others let any byte plus a roll be an index with no bounds check.
type Table [256 + 8]uint8

// tableSize is the entries that matter, rounded up to whole vector loads.
const tableSize = 112

var (
	noJumps = func() (t [tableSize]uint8) {
		for sum := range t {
			t[sum] = uint8(min(sum, Goal))
		}
		return t
	}()
	firstSquares = [Spare]uint8(bytes.Repeat([]uint8{1}, Spare))
)

// Clear makes t the table of a board with no jumps.
func (t *Table) Clear() { *(*[tableSize]uint8)(t[:]) = noJumps }

// LineUp puts every player on square 1. It needs Spare bytes of capacity.
func LineUp(positions []uint8) {
	*(*[Spare]uint8)(positions[:Spare]) = firstSquares
	for n := Spare; n < len(positions); n *= 2 {
		copy(positions[n:], positions[:n])
	}
}

// PlayPortable gives rolls to the players in order, beginning with
// positions[turn], until one reaches Goal. It returns the number of rolls
// played, the winning one included. Rolls must be from 1 to 6, and positions
// below Goal.
func PlayPortable(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	return playSpaced(t, positions, turn, rolls, 1)
}

// playSpaced is PlayPortable for rolls that are stride bytes apart, and may be ASCII digits.
// It returns stride times the number of rolls played.
func playSpaced(t *Table, positions []uint8, turn int, rolls []uint8, stride int) (at int, won bool) {
	if len(positions) == 1 {
		return playAlone(t, &positions[0], rolls, stride)
	}
	if len(positions) == 2 {
		return playPair(t, &positions[turn], &positions[1-turn], rolls, stride)
	}
	for ; uint(at) < uint(len(rolls)); at += stride {
		to := t.Move(positions[turn], rolls[at])
		positions[turn] = to
		if to == Goal {
			return at + stride, true
		}
		turn++
		if turn == len(positions) {
			turn = 0
		}
	}
	return at, false
}

// Move returns t[square+roll], for a roll that is a number or an ASCII digit. It adds the roll
// to the table's address, not to the square, because the CPU can do that while it still waits
// for the square from the move before.
func (t *Table) Move(square, roll uint8) uint8 { return (*[256]uint8)(t[roll&rollBits:])[square] }

// playAlone and playPair keep the squares in registers. With so few players, storing a
// square and loading it again would take longer than the move itself.
func playAlone(t *Table, position *uint8, rolls []uint8, stride int) (at int, won bool) {
	square := *position
	for ; uint(at) < uint(len(rolls)) && square != Goal; at += stride {
		square = t.Move(square, rolls[at])
	}
	*position = square
	return at, square == Goal
}

func playPair(t *Table, first, second *uint8, rolls []uint8, stride int) (at int, won bool) {
	next, last := *first, *second
	for ; uint(at) < uint(len(rolls)) && last != Goal; at += stride {
		next, last = last, t.Move(next, rolls[at])
		first, second = second, first
	}
	*first, *second = next, last
	return at, last == Goal
}
