package stress

import (
	"golang.org/x/exp/slices"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

// A count is one of the sizes of an input.
type count[T input] struct {
	noun  string
	least int
	of    func(T) int
	// cut returns a similar input, in which the count is n.
	cut func(in T, n int) (_ T, ok bool)
}

func replayCounts(string, uint64) []count[[]naive.Case] {
	return []count[[]naive.Case]{
		{"case", 1,
			func(cases []naive.Case) int { return len(cases) },
			func(cases []naive.Case, n int) ([]naive.Case, bool) { return cases[:n], true }},
		inEveryCase("roll", func(c naive.Case) int { return len(c.Rolls) }, func(c naive.Case, n int) naive.Case {
			c.Rolls = c.Rolls[:n]
			return c
		}),
		inEveryCase("player", func(c naive.Case) int { return c.Players }, func(c naive.Case, n int) naive.Case {
			return withoutPlayers(c, n, c.Players)
		}),
		inEveryCase("jump", func(c naive.Case) int { return len(c.Jumps) }, func(c naive.Case, n int) naive.Case {
			c.Jumps = c.Jumps[:n]
			return c
		}),
	}
}

// inEveryCase is the largest count that any case has.
func inEveryCase(noun string, of func(naive.Case) int, cut func(naive.Case, int) naive.Case) count[[]naive.Case] {
	largest := func(cases []naive.Case) (most int) {
		for _, c := range cases {
			most = max(most, of(c))
		}
		return most
	}
	cutAll := func(cases []naive.Case, n int) ([]naive.Case, bool) {
		cases = slices.Clone(cases)
		for i, c := range cases {
			if of(c) > n {
				cases[i] = cut(c, n)
			}
		}
		return cases, true
	}
	return count[[]naive.Case]{noun, 1, largest, cutAll}
}

// shortestCounts makes the failing shape again at another size, because a board
// that is cut short mostly loses its way to E.
func shortestCounts(shape string, seed uint64) []count[naive.Track] {
	const leastOfAnyShape = 9
	again := func(_ naive.Track, n int) (naive.Track, bool) {
		track, err := gen.Shortest(shape, seed, gen.Size{Squares: n})
		return track, err == nil
	}
	return []count[naive.Track]{{"square", leastOfAnyShape, func(t naive.Track) int { return len(t) }, again}}
}
