package kernel

import "encoding/binary"

// scanShort cuts text into pairs of bytes. Here is " 7 42 13  5 ", with _ for a space:
//
//	pair     _7   _4   2_   13   __   5_
//	gives    -    7    42   -    13   5
//
// Each number is given by the pair that holds the separator after it, so a pair gives at
// most one. A number of one or two digits lies wholly in that pair and the pair before.
// So a table that is indexed by two neighbouring pairs can hold every result, and the
// loop needs no branch on the length of a number or of a gap.

// A pair is a code for two bytes that are each a digit or a separator. Any other two bytes have the code 0.
type pair uint8

const gap = 10 // stands for any separator, where 0 to 9 stand for digits

func pairOf(first, second int) pair { return pair(1 + first*(gap+1) + second) }

// The entries of pairTables.numbers. An entry of 0 stops the scan: the text is not digits
// and separators, or a number has a third digit.
const (
	noNumber  = 1    // no number ends in this pair
	oneNumber = 0x80 // a number ends in this pair, and its value is added to the entry
)

// pairTables have room for any index, so that no look-up needs a bounds check. Only a few
// of their pages are ever touched.
type pairTables struct {
	pairs   [1 << 16]pair  // the code of each two bytes
	numbers [1 << 16]uint8 // what a pair gives, by its code and that of the pair before
}

var shortTables pairTables

func init() {
	shortTables.fillPairs()
	shortTables.fillNumbers()
}

func (t *pairTables) pairAt(text []byte) pair { return t.pairs[binary.LittleEndian.Uint16(text)] }

func (t *pairTables) number(before, here pair) *uint8 { return &t.numbers[uint(before)<<7+uint(here)] }

func (t *pairTables) fillPairs() {
	text := append(make([]byte, 0, 16), "0123456789"...)
	for c := range byte(128) {
		if IsSeparator(c) {
			text = append(text, c)
		}
	}
	for i, first := range text {
		for j, second := range text {
			t.pairs[int(second)<<8|int(first)] = pairOf(min(i, gap), min(j, gap))
		}
	}
}

// fillNumbers enters each way in which a number, or none, can end in a pair.
func (t *pairTables) fillNumbers() {
	for other := range gap + 1 {
		beforeStart, afterEnd := pairOf(other, gap), pairOf(gap, other)
		for next := range gap + 1 {
			*t.number(beforeStart, pairOf(gap, next)) = noNumber
		}
		for first := range 10 {
			*t.number(beforeStart, pairOf(first, gap)) = oneNumber + uint8(first)
			*t.number(pairOf(gap, first), afterEnd) = oneNumber + uint8(first)
			for second := range 10 {
				both := oneNumber + uint8(10*first+second)
				*t.number(beforeStart, pairOf(first, second)) = noNumber
				*t.number(pairOf(first, second), afterEnd) = both
				*t.number(pairOf(gap, first), pairOf(second, gap)) = both
			}
		}
	}
}

// scanShort takes numbers of one or two digits, four pairs a step, from text that
// begins with a separator. It returns how many it took, and the offset of a separator
// before the next number. It stops at a long run of rolls, which scanRolls takes faster.
// If it were inlined, its loop would run out of registers.
//
//go:noinline
func (t *pairTables) scanShort(dst, src []byte) (int, int) {
	// If the text looks the same ahead bytes further on, it is most likely a run of rolls
	// with one-byte gaps, and long enough to pay for a call to scanRolls. Rolls with wider
	// gaps do not match, since 22 is no multiple of 3 or 4.
	const ahead = 22
	le := binary.LittleEndian
	var n, at uint
	before := pairOf(gap, gap)
	for n+4 <= uint(len(dst)) && at+ahead+8 <= uint(len(src)) {
		text := src[at : at+ahead+8 : at+ahead+8]
		p0, p1, p2, p3 := t.pairAt(text[0:]), t.pairAt(text[2:]), t.pairAt(text[4:]), t.pairAt(text[6:])
		f0, f1, f2, f3 := *t.number(before, p0), *t.number(p0, p1), *t.number(p1, p2), *t.number(p2, p3)
		if f0 == 0 || f1 == 0 || f2 == 0 || f3 == 0 {
			break
		}
		n = keep(dst, n, f0)
		n = keep(dst, n, f1)
		n = keep(dst, n, f2)
		n = keep(dst, n, f3)
		at, before = at+8, p3
		if (le.Uint64(text)^le.Uint64(text[ahead:]))&^(rollBits*eachByte) == 0 {
			return int(n), endOfNumber(src, int(at)-1)
		}
	}
	for ; n < uint(len(dst)) && at+2 <= uint(len(src)); at += 2 { // the last few pairs, one at a time
		here := t.pairAt(src[at : at+2])
		found := *t.number(before, here)
		if found == 0 {
			break
		}
		n, before = keep(dst, n, found), here
	}
	return int(n), endOfNumber(src, max(int(at)-1, 0))
}

// keep appends an entry to dst with no branch: it always stores the entry, but
// advances n only for a number.
func keep(dst []uint8, n uint, found uint8) uint {
	dst[n] = found % oneNumber
	return n + uint(found)/oneNumber
}

// rollBits are the only bits in which the digits '0' to '7' differ.
const rollBits = 7

// scanRolls takes digits from 0 to 7, four a step, that all have the same single separator
// on both sides, as in "\n3\n1\n4\n1\n". It returns how many it took.
func scanRolls(dst, src []byte) int {
	const eachPair = 0x0001000100010001
	separator := src[0]
	fourRolls := (uint64(separator) | '0'<<8) * eachPair
	n := uint(0)
	for ; n+4 <= uint(len(dst)) && len(src) > 8; n, src = n+4, src[8:] {
		word := binary.LittleEndian.Uint64(src)
		if word&^(rollBits<<8*eachPair) != fourRolls || src[8] != separator {
			break
		}
		binary.LittleEndian.PutUint32(dst[n:n+4:n+4], uint32(oddDigits(word)))
	}
	return int(n)
}
