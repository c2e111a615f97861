package gen

import (
	"errors"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

type shortestShape struct {
	Shape
	fewest int // squares
	// draft returns a track of n squares, or nil if this try did not work out.
	draft func(r *Rand, n int) naive.Track
}

var shortestShapes = []shortestShape{
	{Shape{Random, "a random mix of squares, with or without an answer", false}, 2, randomTrack},
	{Shape{"end-first", "E comes before S, and can be reached", false}, 3, endFirstTrack},
	{Shape{"backward", "E comes after S, and only a backward move lands on it", false}, 9, backwardTrack},
	{Shape{"loops", "the first throw can enter a loop of forced moves", false}, 4, loopTrack},
	{Shape{"dead-ends", "many squares hold 0 or point off the board", false}, 3, deadEndTrack},
	{Shape{"impossible", "E cannot be reached", false}, 2, impossibleTrack},
	{Shape{"longest", "the longest answer for the size: one turn fewer than there are squares", false}, 2, longestTrack},
	{Shape{Max, "4,999 squares with a long best game", true}, 2, farTrack},
}

// ShortestShapes lists the shapes of shortest input.
func ShortestShapes() []Shape {
	var shapes []Shape
	for _, shape := range shortestShapes {
		shapes = append(shapes, shape.Shape)
	}
	return shapes
}

// Shortest returns a track, or an error if no valid one has this shape and size.
func Shortest(shape string, seed uint64, size Size) (naive.Track, error) {
	index, err := findShape(ShortestShapes(), shape)
	if err != nil {
		return nil, err
	}
	s := shortestShapes[index]
	if size.Cases != 0 || size.Players != 0 || size.Jumps != 0 || size.Rolls != 0 {
		return nil, errors.New("shortest has no cases, players, jumps or rolls")
	}
	if err := checkCount(shape, "squares", size.Squares, s.fewest, statement.Squares); err != nil {
		return nil, err
	}
	most := min(size.scale(), statement.Squares)
	fewest := max(s.fewest, most/4)
	if shape == Max {
		fewest, most = statement.Squares, statement.Squares
	}
	r := NewRand(seed)
	n := r.given(size.Squares, fewest, most)
	for {
		if track := s.draft(r, n); track != nil {
			return track, nil
		}
	}
}
