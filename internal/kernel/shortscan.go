package kernel

import "encoding/binary"

// The portable scan takes text in pairs of bytes. At most one number ends in a
// pair, and if it has one or two digits, that pair and the one before hold all of
// it. So two look-ups give it, with no branch on its length or on its gap.

// A pair is two bytes, of which each is a digit's value or a gap. It is 0 for any other two.
type pair uint8

const gap = 10 // any separator

func pairOf(first, second int) pair { return pair(1 + first*(gap+1) + second) }

// What a pair gives, after another. It is 0 for any other text, or a third digit.
const (
	noNumber  = 1
	oneNumber = 0x80 // plus its value
)

// pairTables have room for any index, so that none is checked. Only a few pages are ever touched.
type pairTables struct {
	pairs   [1 << 16]pair // by their bytes
	numbers [1 << 16]uint8
}

var short pairTables

func init() {
	short.fillPairs()
	short.fillNumbers()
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

// fillNumbers gives a number to the pair that holds the gap after it.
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
// begins with a separator. It returns how many, and the offset of a separator before
// the next. It leaves a run of rolls to scanRolls. Inlined, it would lack registers.
//
//go:noinline
func (t *pairTables) scanShort(tape, src []byte) (int, int) {
	// Text that looks the same this far on most likely repeats every two bytes, and
	// for long enough to pay for a call. Longer records do not divide it.
	const ahead = 22
	le := binary.LittleEndian
	var n, at uint
	before := pairOf(gap, gap)
	for n+4 <= uint(len(tape)) && at+ahead+8 <= uint(len(src)) {
		text := src[at : at+ahead+8 : at+ahead+8]
		p0, p1, p2, p3 := t.pairAt(text[0:]), t.pairAt(text[2:]), t.pairAt(text[4:]), t.pairAt(text[6:])
		f0, f1, f2, f3 := *t.number(before, p0), *t.number(p0, p1), *t.number(p1, p2), *t.number(p2, p3)
		if f0 == 0 || f1 == 0 || f2 == 0 || f3 == 0 {
			break
		}
		n = keep(tape, n, f0)
		n = keep(tape, n, f1)
		n = keep(tape, n, f2)
		n = keep(tape, n, f3)
		at, before = at+8, p3
		if (le.Uint64(text)^le.Uint64(text[ahead:]))&^(rollBits*eachByte) == 0 {
			return int(n), endOfNumber(src, int(at)-1)
		}
	}
	for ; n < uint(len(tape)) && at+2 <= uint(len(src)); at += 2 { // what is left of a step
		here := t.pairAt(src[at : at+2])
		found := *t.number(before, here)
		if found == 0 {
			break
		}
		n, before = keep(tape, n, found), here
	}
	return int(n), endOfNumber(src, max(int(at)-1, 0))
}

// keep writes whatever was found, and counts it only if it is a number.
func keep(tape []uint8, n uint, found uint8) uint {
	tape[n] = found % oneNumber
	return n + uint(found)/oneNumber
}

// rollBits are those in which the digits up to 7 differ.
const rollBits = 7

// scanRolls takes such digits, four a step, that each stand between two of the
// separator that src begins with. It returns how many.
func scanRolls(tape, src []byte) int {
	const eachPair = 0x0001000100010001
	separator := src[0]
	fourRolls := (uint64(separator) | '0'<<8) * eachPair
	n := uint(0)
	for ; n+4 <= uint(len(tape)) && len(src) > 8; n, src = n+4, src[8:] {
		word := binary.LittleEndian.Uint64(src)
		if word&^(rollBits<<8*eachPair) != fourRolls || src[8] != separator {
			break
		}
		binary.LittleEndian.PutUint32(tape[n:n+4:n+4], uint32(oddDigits(word)))
	}
	return int(n)
}
