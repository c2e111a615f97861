package workload

import (
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

// A Track is a named shortest board of 4,999 squares.
type Track struct {
	Name    string
	Squares naive.Track
}

// Tracks returns boards on which a search reaches every square but, at most, E.
func Tracks() []Track {
	chain, _ := gen.Shortest("longest", 1, gen.Size{Squares: gen.MaxSquares})
	dense, walled := make(naive.Track, gen.MaxSquares), make(naive.Track, gen.MaxSquares)
	for i := range dense {
		dense[i].Letter = 'R'
	}
	dense[0].Letter, dense[len(dense)-1].Letter = 'S', 'E'
	copy(walled, dense)
	clear(walled[len(walled)-7 : len(walled)-1])
	return []Track{{"chain", chain}, {"dense", dense}, {"impossible", walled}}
}
