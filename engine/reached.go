package engine

import (
	"encoding/binary"
	"math/bits"
)

// reachedBytes has room for more than MaxSquares bits. It is a power of two, so that masking
// an index replaces a bounds check. A short track touches only the first few bytes.
const reachedBytes = 1 << 17

// A reachedSet has a bit for each square that a search has reached, with the first square
// at index 0. The six bits after the last square start out set. So a move that leaves the
// track seems to land on a square that was already reached, and needs no check of its own.
type reachedSet [reachedBytes + 1]uint8

func (r *reachedSet) reset(squares int) {
	clear(r[:squares/8+1])
	r.addThrow(uint(squares - 1))
}

func byteOf(index uint) uint { return index / 8 % reachedBytes }

func (r *reachedSet) has(index uint) bool { return r[byteOf(index)]&(1<<(index%8)) != 0 }

// add returns 1 if the square is new to the set, and 0 if not.
func (r *reachedSet) add(index uint) (fresh uint) {
	old := uint(r[byteOf(index)])
	r[byteOf(index)] = uint8(old | 1<<(index%8))
	if old&(1<<(index%8)) == 0 {
		return 1
	}
	return 0
}

// addThrow adds all six squares after from in one step. It returns the rolls that
// land on a square that was not yet in the set.
func (r *reachedSet) addThrow(from uint) (fresh rollSet) {
	pair := r[byteOf(from):][:2]
	old := uint(binary.LittleEndian.Uint16(pair))
	binary.LittleEndian.PutUint16(pair, uint16(old|everyRoll<<(from%8)))
	return rollSet(^old >> (from % 8) & everyRoll)
}

// A rollSet has bit n set if it holds the roll n.
type rollSet uint8

const everyRoll = 0b111_1110

// lowest returns the smallest roll in the set. It uses a table, because the instruction
// that finds the lowest bit is slow on AMD's CPUs.
func (s rollSet) lowest() uint { return uint(lowestBits[s]) }

func (s rollSet) withoutLowest() rollSet { return s & (s - 1) }

var lowestBits = func() (table [256]uint8) {
	for set := range table {
		table[set] = uint8(bits.TrailingZeros8(uint8(set)))
	}
	return table
}()
