package stress

import (
	"iter"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
)

func isEnd(square naive.Square) bool { return square.Letter == 'S' || square.Letter == 'E' }

// fewerSquares removes ranges of squares, but for S and E.
func fewerSquares(track naive.Track) iter.Seq[naive.Track] {
	return func(yield func(naive.Track) bool) {
		for start, end := range ranges(len(track)) {
			if !yield(without(track, start, end, true)) || !yield(without(track, start, end, false)) {
				return
			}
		}
	}
}

// without removes a range. With keepAim, each number is changed to point at the
// same square, or the next that is left, or as far off the board as before.
func without(track naive.Track, start, end int, keepAim bool) naive.Track {
	var kept []int // the old index of each square that stays
	for i, square := range track {
		if i < start || i >= end || isEnd(square) {
			kept = append(kept, i)
		}
	}
	short := make(naive.Track, len(kept))
	for i, old := range kept {
		short[i] = track[old]
		if keepAim && short[i].Letter == 0 {
			aim := old + short[i].Number
			index, _ := slices.BinarySearch(kept, aim)
			short[i].Number = index + min(aim, 0) + max(aim-len(track), 0) - i
		}
		short[i].Number = max(1-len(short), min(short[i].Number, len(short)-1))
	}
	return short
}

// plainerSquares turns ranges of squares into 0, which takes no part in a game.
func plainerSquares(track naive.Track) iter.Seq[naive.Track] {
	return func(yield func(naive.Track) bool) {
		for start, end := range ranges(len(track)) {
			plainer := slices.Clone(track)
			for i := start; i < end; i++ {
				if !isEnd(plainer[i]) {
					plainer[i] = naive.Square{}
				}
			}
			if !yield(plainer) {
				return
			}
		}
	}
}
