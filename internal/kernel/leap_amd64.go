//go:build !purego

package kernel

// Leap is LeapPortable, with two teams at once and their indexes worked out in
// a vector. It may read Spare bytes of the capacity of rolls.
func Leap(l *Leaps, squares *[MaxLeapers]uint8, players int, rolls []uint8) {
	if tier == Portable || players == 1 || len(rolls) == 0 || cap(rolls) < len(rolls)+Spare {
		LeapPortable(l, squares, players, rolls)
		return
	}
	for first := 0; first < players; first += 2 * teamSize {
		leapAVX2(l, (*[2 * teamSize]uint8)(squares[first:]), players-first > teamSize, rolls[first:], players)
	}
}

// leapAVX2 moves one team or both, by the rolls that begin each stride.
//
//go:noescape
func leapAVX2(l *Leaps, squares *[2 * teamSize]uint8, both bool, rolls []uint8, stride int)
