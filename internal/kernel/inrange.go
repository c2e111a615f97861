package kernel

import "encoding/binary"

// InRange returns the index of the first value that is not from low to high, or
// len(values) if there is none. high must be below 128.
func InRange(values []uint8, low, high uint8) int {
	const payingValues = 512 // with fewer, making a Pattern costs more than Match saves
	if len(values) >= payingValues {
		pattern := NewPattern(nil, low, high)
		return Match(&pattern, values, len(values))
	}
	if len(values) >= 8 && allInRange(values, low, high) {
		return len(values)
	}
	for i, value := range values {
		if value < low || value > high {
			return i
		}
	}
	return len(values)
}

// allInRange tests eight values at a time, as matchWords does. The last word may
// overlap the one before.
func allInRange(values []uint8, low, high uint8) bool {
	lows, highs := uint64(low)*eachByte, uint64(high)*eachByte
	last := len(values) - 8
	word := binary.LittleEndian.Uint64(values[last:])
	strays := (word - lows) | (highs - word)
	for at := 0; at < last; at += 8 {
		word = binary.LittleEndian.Uint64(values[at:])
		strays |= (word - lows) | (highs - word)
	}
	return strays&topBits == 0
}

var validRolls = NewPattern(nil, 1, MaxRoll)

// ValidRolls returns the index of the first roll that is not from 1 to 6, or len(rolls).
func ValidRolls(rolls []uint8) int {
	if len(rolls) < 3*lanes {
		return InRange(rolls, 1, MaxRoll)
	}
	return Match(&validRolls, rolls, len(rolls))
}
