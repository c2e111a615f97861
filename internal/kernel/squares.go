package kernel

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// FreeThrow is the move of a square that holds R.
const FreeThrow = math.MinInt32

// squareReach is the most bytes that are read for one square: a separator, eight bytes
// of text, and another separator.
const squareReach = 1 + 8 + 1

// A lead says what to do about a number's first byte, which may be a sign.
type lead struct {
	factor   int8  // 1, or -1 for a minus, or 0 if no number begins so
	signSize uint8 // 1 for a sign, 0 for a digit
	signBits uint8 // the byte XOR '0' for a sign, which turns it into a leading zero
	_        uint8 // pads a lead to four bytes, so that indexing leads needs no multiplication
}

var leads = func() (leads [256]lead) {
	for c := '0'; c <= '9'; c++ {
		leads[c] = lead{factor: 1}
	}
	leads['+'] = lead{factor: 1, signSize: 1, signBits: '+' ^ '0'}
	leads['-'] = lead{factor: -1, signSize: 1, signBits: '-' ^ '0'}
	return leads
}()

// leastValues[n] is the least value that a number of n digits may have. One comparison
// with it rules out a sign with no digits, and three or more digits that begin with 0.
var leastValues = [16]int32{1, 0, 0, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// SquaresPortable reads the squares of a shortest board that are R, r or a number of up
// to eight bytes, with ASCII separators on both sides. It returns how many moves
// it stored, and the offset in src of a separator after the last. It stops at any
// other text, and at a square that begins in the last squareReach-2 bytes.
func SquaresPortable(moves []int32, src []byte) (n, used int) {
	if len(src) == 0 || !IsSeparator(src[0]) {
		return 0, 0
	}
	var count, at uint
	for count < uint(len(moves)) && at+squareReach <= uint(len(src)) {
		text := (*[squareReach]byte)(src[at : at+squareReach : at+squareReach])
		first := text[1]
		if first|lowerCase == 'r' && IsSeparator(text[2]) {
			moves[count] = FreeThrow
			count++
			at += 2
			continue
		}
		if IsSeparator(first) {
			at++
			continue
		}
		digits := binary.LittleEndian.Uint64(text[1:]) ^ '0'*eachByte
		size := numberSize(digits)
		lead := &leads[first]
		value := decimal(digits^uint64(lead.signBits), size)
		if lead.factor == 0 || !IsSeparator(text[1+size]) || value < leastValues[(size-uint(lead.signSize))%16] {
			break
		}
		moves[count] = value * int32(lead.factor)
		count++
		at += 1 + size
	}
	return int(count), int(at)
}

// lowerCase is the bit that tells an ASCII letter's cases apart.
const lowerCase = 'a' ^ 'A'

// numberSize returns the size of the number in a word whose bytes are XORed with '0'. The
// first byte always counts, as it may be a sign.
func numberSize(digits uint64) uint {
	// Adding this sets the top bit of a byte from 10 up. Only such a byte can carry.
	const pastNine = (0x80 - 10) * eachByte
	const afterFirst = topBits &^ 0xff
	others := (digits + pastNine | digits) & afterFirst
	return uint(bits.TrailingZeros64(others)) / 8
}

// decimal returns the number whose digits are the first size bytes of a word.
// In place of value = 10*value + digit for each, it joins neighbours three
// times: digits into pairs, pairs into fours, and the two fours.
func decimal(digits uint64, size uint) int32 {
	digits <<= (64 - 8*size) % 64 // leading zeros push out what follows the number
	pairs := digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	fours := pairs * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return int32(fours * (10000<<32 + 1) >> 32)
}
