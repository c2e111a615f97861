package workload

import (
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// A Track is a kind of shortest board, on which a search reaches most squares.
type Track struct {
	Name   string
	Target float64 // the least speed-up over C that counts, on a million squares
	fill   func(r *gen.Rand, track naive.Track)
}

// Tracks lists the kinds of board.
var Tracks = []Track{
	{"dense", 1.2, fillDense},
	{"mixed", 1.1, fillMixed},
	{"far", 1.3, fillFar},
	{"chain", 1, fillChain},
}

// TrackSizes are the judge's largest board and ours.
var TrackSizes = []int{statement.Squares, million}

// Squares returns a board that has S first and E last.
func (w Track) Squares(n int) naive.Track {
	track := make(naive.Track, n)
	w.fill(gen.NewRand(1), track)
	track[0] = naive.Square{Letter: 'S'}
	track[n-1] = naive.Square{Letter: 'E'}
	return track
}

// fillDense makes every square a throw.
func fillDense(_ *gen.Rand, track naive.Track) {
	for i := range track {
		track[i].Letter = 'R'
	}
}

// fillMixed has throws and short moves, like the judge's boards. A throw on
// every fifth square keeps the way open.
func fillMixed(r *gen.Rand, track naive.Track) {
	for i := range track {
		switch {
		case i%5 == 0 || r.Between(1, 10) <= 3:
			track[i].Letter = 'R'
		case r.OneIn(2):
			track[i].Number = r.Between(1, 12)
		default:
			track[i].Number = -r.Between(1, 12)
		}
	}
}

// fillFar has throws and moves to anywhere but E, which six zeros wall off.
func fillFar(r *gen.Rand, track naive.Track) {
	for i := range len(track) - 7 {
		if r.OneIn(2) {
			track[i].Letter = 'R'
		} else {
			track[i].Number = r.Between(0, len(track)-2) - i
		}
	}
}

// fillChain has one forced path, in a random order, through all that the first
// throw cannot reach.
func fillChain(r *gen.Rand, track naive.Track) {
	var unvisited []int
	for i := 7; i < len(track)-1; i++ {
		unvisited = append(unvisited, i)
	}
	at := 1
	for last := len(unvisited) - 1; last >= 0; last-- {
		pick := r.Between(0, last)
		track[at].Number = unvisited[pick] - at
		at = unvisited[pick]
		unvisited[pick] = unvisited[last]
	}
	track[at].Number = len(track) - 1 - at
}
