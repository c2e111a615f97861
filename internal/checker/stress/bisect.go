package stress

import (
	"context"
	"fmt"
	"math"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// largeCount is the most that is taken for no limit of a program's.
const largeCount = 30

// A Boundary is two inputs that were run, and that differ in one count.
type Boundary struct {
	Noun          string
	Passes, Fails int
	Others        []string // the failing input's other large counts, with their nouns
}

func (b Boundary) String() string {
	text := fmt.Sprintf("It passes with %s and fails with %s.", groupedCount(b.Passes, b.Noun), prose.Grouped(b.Fails))
	if b.Others != nil {
		text += fmt.Sprintf("\nThe input that fails also has %s, so the cause may lie there.", prose.List(b.Others))
	}
	return text
}

// describe returns what a report says of the input. One that is short in every way may
// just not have shrunk further, as a search can go wrong on few boards of any size.
func (b Boundary) describe(shownInput string, lines int) string {
	switch {
	case lines > diagnosis.WholeLines:
		return b.String() + "\n"
	case b.Fails > diagnosis.WholeLines: // players take no lines
		return shownInput + b.String() + "\n"
	}
	return shownInput + fmt.Sprintf("Shrinking stopped at %s, which may be a limit of the program's.\n", groupedCount(b.Fails, b.Noun))
}

func groupedCount(n int, noun string) string { return prose.Grouped(n) + " " + prose.Plural(n, noun) }

// bisect lowers a large count of the best input, until one that is smaller by the
// given share does not fail, or one that is smaller by 1.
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

// between is the geometric mean, as a count may be wrong by any factor.
func between(low, high int) int {
	return max(low+1, int(math.Sqrt(float64(low)*float64(high))))
}

// largestCount is the one that the failure depends on, once the others have shrunk.
func (s *shrinker[T]) largestCount() count[T] {
	largest := s.counts[0]
	for _, c := range s.counts {
		if c.of(s.best) > largest.of(s.best) {
			largest = c
		}
	}
	return largest
}

// boundary returns nil if the best input is small, or no smaller one has passed.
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
