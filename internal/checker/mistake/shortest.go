package mistake

import (
	"fmt"

	"example.com/snl/internal/naive"
)

// MaxShortestSize is the most bytes of an input that is worth the reference's
// memory. A board of the statement's largest size fits in any encoding.
const MaxShortestSize = 256 << 10

// ShortestInput takes the text of an input.
func ShortestInput(text []byte) Input {
	track, _ := naive.ParseShortest(text)
	return shortestInput(track)
}

type shortestInput naive.Track

func (in shortestInput) outcome(r reading) outcome {
	return outcome{{int32(r.shortest(naive.Track(in)))}}
}

// has looks at every square, as a program may search on from E, or list all moves first.
func (in shortestInput) has(f feature) bool {
	for i, square := range in {
		switch {
		case f == moveBeforeStart && square.Number < -i,
			f == movePastEnd && square.Number >= len(in)-i,
			f == rollPastEnd && square.Letter != 0 && i+6 >= len(in):
			return true
		}
	}
	return false
}

const impossible = -1

func printShortest(o outcome) []byte {
	if o[0][0] == impossible {
		return []byte("impossible\n")
	}
	return fmt.Appendln(nil, o[0][0])
}

// shortest searches level by level. A free move stays in its level.
func (r reading) shortest(track naive.Track) int {
	start, end := track.Find('S'), track.Find('E')
	if r.has(startFirst | throwFirst) {
		start = 1
	}
	seen := make([]bool, len(track)+1)
	for turns, level := 0, []int{start}; len(level) > 0; turns++ {
		var next []int
		for i := 0; i < len(level); i++ {
			from := level[i]
			if from == end {
				return turns
			}
			if seen[from] {
				continue
			}
			seen[from] = true
			square := track[from-1]
			switch {
			case square.Letter != 0 || from == 1 && r.has(throwFirst):
				for roll := 1; roll <= r.sides(); roll++ {
					next = r.appendLanding(next, from, roll, end, len(track))
				}
			case r.has(freeMoves):
				level = r.appendLanding(level, from, square.Number, end, len(track))
			default:
				next = r.appendLanding(next, from, square.Number, end, len(track))
			}
		}
		level = next
	}
	return impossible
}

func (r reading) sides() int {
	if r.has(fiveSides) {
		return 5
	}
	return 6
}

// appendLanding adds the square on which a move ends, if there is such a move.
func (r reading) appendLanding(squares []int, from, move, end, last int) []int {
	if move < 0 && r.has(backwardIsDead) {
		return squares
	} else if move < 0 && r.has(backwardIsForward) {
		move = -move
	}
	to := from + max(-last, min(move, last))
	switch {
	case to > end && (r.has(beyondWins) || from < end && r.has(crossingWins)):
		to = end
	case to > last && r.has(clampFar):
		to = last
	case to < 1 && r.has(clampNear):
		to = 1
	case to < 1 || to > last:
		return squares
	}
	return append(squares, to)
}
