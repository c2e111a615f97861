package report

import (
	"fmt"
	"io"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/fastio"
	"example.com/snl/internal/show/prose"
)

// ExplainShortest talks through a best game, or tells why there is none, and
// then gives the judge's line.
func ExplainShortest(r io.Reader, w io.Writer) error {
	s, err := NewSearch(r)
	if err != nil {
		return err
	}
	out := fastio.NewWriter(w)
	start, end := s.Track.Ends()
	fmt.Fprintf(out, "The board has %d squares, with S on square %d and E on square %d.\n", s.Track.Len(), start, end)
	if s.Turns == engine.Impossible {
		explainImpossible(out, s)
	} else {
		explainPath(out, s.Solver.Path())
	}
	out.Write(codingame.AppendAnswer(nil, s.Turns))
	return out.Flush()
}

func explainPath(w io.Writer, path []engine.Turn) {
	for i, turn := range path {
		how := fmt.Sprintf("throw %d and move", turn.Roll)
		if move := turn.To - turn.From; move < 0 {
			how = fmt.Sprintf("the number %d forces a move back", move)
		} else if turn.Roll == 0 {
			how = fmt.Sprintf("the number %d forces a move forward", move)
		}
		fmt.Fprintf(w, "Turn %d: on square %d, %s to square %d.\n", i+1, turn.From, how, turn.To)
	}
	fmt.Fprintf(w, "That lands on E in %s, and no game is shorter.\n", prose.Count(len(path), "turn"))
}

func explainImpossible(w *fastio.Writer, s *Search) {
	_, end := s.Track.Ends()
	list := func(intro string, wanted func(square, nearest, farthest int) bool) bool {
		return listSquares(w, intro, s.Track.Len(), func(square int) bool {
			nearest, farthest := landings(s.Track, square)
			return wanted(square, nearest, farthest)
		})
	}
	list("From S, a game can reach only these squares:", func(square, _, _ int) bool { return s.Solver.Reached(square) })
	list("Of those, these are dead ends, with no move to another square:", func(square, nearest, farthest int) bool {
		return s.Solver.Reached(square) && nearest > farthest
	})
	if !list("Only these squares have a move that lands on E, and a game can reach none of them:", func(_, nearest, farthest int) bool {
		return nearest <= end && end <= farthest
	}) {
		w.Text("No move lands on E: there is no S or R in the six squares before it, and no number points at it.\n")
	}
}

// landings returns the range of other squares that one turn from a square can
// reach. It is empty if nearest is above farthest.
func landings(track *engine.Track, from int) (nearest, farthest int) {
	switch square, _ := track.Square(from); {
	case square.Kind == engine.Throw || square.Kind == engine.Start:
		return from + 1, min(from+engine.MaxRoll, track.Len())
	case square.Move != 0 && square.Move > -from && square.Move <= track.Len()-from:
		return from + square.Move, from + square.Move
	}
	return 1, 0
}

// listSquares writes the wanted squares as ranges, ten to a line, after an
// introduction. If there are none it writes nothing, and returns false.
func listSquares(w *fastio.Writer, intro string, squares int, wanted func(square int) bool) bool {
	ranges := 0
	for first := 1; first <= squares; first++ {
		if !wanted(first) {
			continue
		}
		switch {
		case ranges == 0:
			w.Text(intro + " ")
		case ranges%10 == 0:
			w.Text(",\n  ")
		default:
			w.Text(", ")
		}
		ranges++
		w.Int(int64(first))
		last := first
		for last < squares && wanted(last+1) {
			last++
		}
		if last > first {
			fmt.Fprintf(w, " to %d", last)
		}
		first = last
	}
	if ranges > 0 {
		w.Text(".\n")
	}
	return ranges > 0
}
