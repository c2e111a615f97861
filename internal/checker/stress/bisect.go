package stress

import (
	"context"
	"fmt"
	"math"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// A failing input with more than largeCount players, rolls or the like may have hit a size
// limit in the program, such as the length of an array. So that count is bisected.
const largeCount = 30

// A Boundary describes two inputs that differ in one count, such as the number of players.
// The program passed the smaller input, and failed the larger.
type Boundary struct {
	Noun          string   // what is counted, such as "player"
	Passes, Fails int      // the count in each input
	Others        []string // the failing input's other large counts, such as "500 rolls"
}

func (b Boundary) String() string {
	text := fmt.Sprintf("Of the inputs that were tried, one passes with %s and one fails with %s.\n", groupedCount(b.Passes, b.Noun), prose.Grouped(b.Fails)) +
		"Look for an array, an integer type or a recursion that gives out at that size or sooner."
	if b.Others != nil {
		text += fmt.Sprintf("\nThe input that fails also has %s, which is a second thing to look at.", prose.List(b.Others))
	}
	return text
}

// describe returns what a report says about the failing input, which has so many lines.
// A long input is not shown, and the two counts stand in its place. For a short input,
// the counts are weak evidence of a limit: a bug that shows on only a few boards also
// keeps an input from shrinking. So the report says only where shrinking stopped.
func (b Boundary) describe(shownInput string, lines int) string {
	switch {
	case lines > diagnosis.WholeLines:
		return b.String() + "\n"
	case b.Fails > diagnosis.WholeLines: // a count can be large in a short input, as players take no lines
		return shownInput + b.String() + "\n"
	}
	return shownInput + fmt.Sprintf("Shrinking stopped at %s, which may be a limit of the program's.\n", groupedCount(b.Fails, b.Noun))
}

func groupedCount(n int, noun string) string { return prose.Grouped(n) + " " + prose.Plural(n, noun) }

// bisect looks for the lowest value of the count c at which s.best, the smallest failing
// input so far, still fails in the same way. It narrows the range between low, which did not
// fail that way, and high, which did. It stops when they differ by 1, or by the given share
// of low: a share of 0.02 means 2%.
func (s *shrinker[T]) bisect(ctx context.Context, c count[T], share float64) {
	low, high := 0, c.of(s.best)
	if high <= largeCount {
		return
	}
	for n := c.least; high-low > 1 && n < high && float64(high-low) > share*float64(low) && ctx.Err() == nil; n = between(low, high) {
		verdict := trial.Verdict("")
		if candidate, ok := c.cut(s.best, n); ok {
			verdict = s.try(ctx, candidate)
		}
		switch {
		case verdict == s.trial.Verdict && n == c.least:
			return
		case verdict == s.trial.Verdict:
			high = n
		case verdict == trial.Passed:
			s.passed[c.noun] = n
			low = n
		default:
			low = n
		}
	}
}

// between returns the next count to try. It takes the geometric mean, because the limit
// is as likely to be near 100 as near 100,000.
func between(low, high int) int {
	return max(low+1, int(math.Sqrt(float64(low)*float64(high))))
}

// largestCount returns the count that the failure most likely depends on. Shrinking has
// already made the other counts small.
func (s *shrinker[T]) largestCount() count[T] {
	largest := s.counts[0]
	for _, c := range s.counts {
		if c.of(s.best) > largest.of(s.best) {
			largest = c
		}
	}
	return largest
}

// boundary returns nil if every count of s.best is small, or if no input with a smaller
// count has passed.
func (s *shrinker[T]) boundary() *Boundary {
	c := s.largestCount()
	b := Boundary{Noun: c.noun, Passes: s.passed[c.noun], Fails: c.of(s.best)}
	if b.Fails <= largeCount || b.Passes == 0 || b.Passes >= b.Fails {
		return nil
	}
	for _, other := range s.counts {
		if n := other.of(s.best); n > largeCount && other.noun != c.noun {
			b.Others = append(b.Others, groupedCount(n, other.noun))
		}
	}
	return &b
}
