//go:build !purego

package kernel

const (
	// squareGroup is how many squares one register holds, at a word each.
	squareGroup = lanes / 8
	// squareText is how much text is split into tokens at a time. A square that
	// is not plain wastes at most this much work.
	squareText = 1024
	// trialSquares are read one by one, so that a short run wastes nothing. After
	// them, the word that ends with any token is inside the text.
	trialSquares = 16
)

// tokenEnds holds offsets of the separators that follow tokens. A token takes
// two bytes or more, and the last store may run eight entries over.
type tokenEnds [squareText/2 + 8]uint16

// Squares is SquaresPortable in two stages, neither of which has a branch on
// the text: one finds where tokens end, and one converts them four at a time.
func Squares(moves []int32, src []byte) (n, used int) {
	if tier == Portable || len(moves) < trialSquares {
		return SquaresPortable(moves, src)
	}
	n, used = SquaresPortable(moves[:trialSquares], src)
	if n < trialSquares {
		return n, used
	}
	var ends tokenEnds
	for len(src)-used >= lanes+squareReach {
		size := min(len(src)-used-squareReach, squareText) / lanes * lanes
		found := tokenEndsAVX2(&ends, src[used:used+size+1], &shuffles)
		wanted := min(found, len(moves)-n) / squareGroup * squareGroup
		taken := squaresAVX2(moves[n:n+wanted], &src[used], &ends, &shuffles)
		if taken == 0 {
			break
		}
		n += taken
		used += int(ends[taken-1])
	}
	more, moreUsed := SquaresPortable(moves[n:], src[used:])
	return n + more, used + moreUsed
}

// tokenEndsAVX2 needs one byte more than whole steps, and at least one of those.
//
//go:noescape
func tokenEndsAVX2(ends *tokenEnds, text []byte, t *scanTables) (found int)

// squaresAVX2 fills moves, which is whole groups, from the word before each end.
// It stops before a group with anything but R, r or a number of up to seven
// bytes that has no plus sign.
//
//go:noescape
func squaresAVX2(moves []int32, text *byte, ends *tokenEnds, t *scanTables) (count int)
