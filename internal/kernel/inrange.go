package kernel

import "encoding/binary"

// InRange returns how many values are from low to high, which is below 128,
// before one is not.
func InRange(values []uint8, low, high uint8) int {
	const payingValues = 512 // for making a pattern
	if len(values) >= payingValues {
		pattern := NewPattern(nil, low, high)
		return Match(&pattern, values, len(values))
	}
	// Eight at a time, as in matchWords. The last word may overlap the one before.
	if last := len(values) - 8; last >= 0 {
		lows, highs := uint64(low)*eachByte, uint64(high)*eachByte
		word := binary.LittleEndian.Uint64(values[last:])
		strays := (word - lows) | (highs - word)
		for at := 0; at < last; at += 8 {
			word = binary.LittleEndian.Uint64(values[at:])
			strays |= (word - lows) | (highs - word)
		}
		if strays&topBits == 0 {
			return len(values)
		}
	}
	for i, value := range values {
		if value < low || value > high {
			return i
		}
	}
	return len(values)
}

var validRolls = NewPattern(nil, 1, MaxRoll)

// ValidRolls returns how many rolls are from 1 to 6 before one is not.
func ValidRolls(rolls []uint8) int {
	if len(rolls) < 3*lanes {
		return InRange(rolls, 1, MaxRoll)
	}
	return Match(&validRolls, rolls, len(rolls))
}
