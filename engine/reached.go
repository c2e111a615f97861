package engine

import (
	"encoding/binary"
	"math/bits"
)

// reachedBytes is a power of two with more than MaxSquares bits, so that a mask
// stands in for a bounds check. Only a track's own part is ever touched.
const reachedBytes = 1 << 17

// A reachedSet has a bit for each square of a track, by index. The six bits
// after the last square are set, so a move past it finds nothing new.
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

// addThrow adds the six squares after from at once, and returns the rolls that
// land on a new one.
func (r *reachedSet) addThrow(from uint) (fresh rollSet) {
	pair := r[byteOf(from):][:2]
	old := uint(binary.LittleEndian.Uint16(pair))
	binary.LittleEndian.PutUint16(pair, uint16(old|everyRoll<<(from%8)))
	return rollSet(^old >> (from % 8) & everyRoll)
}

// A rollSet has bit n set if it holds the roll n.
type rollSet uint8

const everyRoll = 0b111_1110

// lowest counts in a table, as the instruction for it is slow on AMD's CPUs.
func (s rollSet) lowest() uint { return uint(lowestBits[s]) }

func (s rollSet) withoutLowest() rollSet { return s & (s - 1) }

var lowestBits = func() (table [256]uint8) {
	for set := range table {
		table[set] = uint8(bits.TrailingZeros8(uint8(set)))
	}
	return table
}()
