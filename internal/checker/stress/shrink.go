package stress

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"time"

	"example.com/snl/internal/checker/trial"
)

const (
	// quickestProbe is the least time after which a run counts as a hang while shrinking.
	quickestProbe = 250 * time.Millisecond
	// closeEnough is how near a first bisection comes, before anything else is tried.
	closeEnough = 0.02
)

type shrinker[T input] struct {
	problem[T]
	counts   []count[T]
	runner   trial.Runner
	progress func(status string)

	best     T
	bestText []byte
	trial    trial.Trial
	passed   map[string]int // by a count's noun, the latest cut that passed

	tried map[uint64]trial.Verdict // by a hash of the text; linking crypto would slow every start
	seed  maphash.Seed
}

// A finding is what shrinking came to.
type finding struct {
	trial    trial.Trial
	boundary *Boundary
	cutShort bool
}

func (p problem[T]) newShrinker(o Options, in T, counts []count[T], first trial.Trial) *shrinker[T] {
	return &shrinker[T]{
		problem: p, counts: counts, runner: o.Runner, progress: o.Progress,
		best: in, bestText: p.text(in), trial: first, passed: map[string]int{},
		tried: map[uint64]trial.Verdict{}, seed: maphash.MakeSeed(),
	}
}

// shrink finds the simplest valid input that it can that fails as the first did. If
// that one does not fail reliably, it was found by chance, and the first stands.
func (s *shrinker[T]) shrink(ctx context.Context, o Options, slowestPass time.Duration) finding {
	first, firstText := s.trial, s.bestText
	// Waiting out every hang would spend the budget in a few steps. So hangs
	// are spotted early, and only the result has to last the whole time-out.
	if first.Verdict == trial.TimeOut {
		s.runner.Timeout = min(o.Timeout, max(quickestProbe, 4*slowestPass))
	}
	finished := s.run(ctx, o.Budget)
	found := finding{trial: s.trial, boundary: s.boundary(), cutShort: !finished}
	o.Progress("confirming the " + string(first.Verdict))
	switch {
	case first.Verdict == trial.TimeOut && !bytes.Equal(s.bestText, firstText):
		full, err := o.Run(ctx, s.trial.Test)
		if err != nil || full.Verdict != trial.TimeOut {
			return finding{trial: first, cutShort: true}
		}
		found.trial = full
	case first.Verdict.IsFault() && o.Varies(ctx, s.trial):
		first.Varies = true
		return finding{trial: first}
	}
	return found
}

// run reports whether it had the time to finish. Cutting the counts comes first,
// as it takes few runs. If one is still large after the passes, it is the cause,
// and the last of the time goes to finding where it begins to matter.
func (s *shrinker[T]) run(ctx context.Context, budget time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	passesCtx, cancelPasses := context.WithTimeout(ctx, budget*4/5)
	defer cancelPasses()
	for _, c := range s.counts {
		s.bisect(ctx, c, closeEnough)
	}
	s.simplify(passesCtx)
	finished := passesCtx.Err() == nil
	s.bisect(ctx, s.largestCount(), 0)
	if s.largestCount().of(s.best) <= largeCount { // it was not needed after all
		s.simplify(passesCtx)
	}
	return finished && ctx.Err() == nil
}

// simplify goes on until no pass improves the input.
func (s *shrinker[T]) simplify(ctx context.Context) {
	for progress := true; progress; {
		progress = false
		for _, pass := range s.passes {
			for s.improve(ctx, pass(s.best)) {
				progress = true
			}
		}
	}
}

// improve adopts the first candidate that is simpler and fails in the same way.
func (s *shrinker[T]) improve(ctx context.Context, candidates iter.Seq[T]) bool {
	for candidate := range candidates {
		if ctx.Err() != nil {
			break
		}
		if simpler(s.text(candidate), s.bestText) && s.try(ctx, candidate) == s.trial.Verdict {
			return true
		}
	}
	return false
}

// try returns a candidate's verdict, and adopts it if it fails in the same way.
// There is none for an invalid input, or if ctx ends.
func (s *shrinker[T]) try(ctx context.Context, candidate T) trial.Verdict {
	text := s.text(candidate)
	digest := maphash.Bytes(s.seed, text)
	if verdict, known := s.tried[digest]; known {
		return verdict
	}
	if result, err := s.Validate(bytes.NewReader(text)); err != nil || result.Faults != nil {
		return ""
	}
	s.progress(fmt.Sprintf("%s; shrinking, now %d lines", s.trial.Verdict, lineCount(s.bestText)))
	test, err := s.test(ctx, text)
	if err != nil {
		return ""
	}
	t, err := s.runner.Run(ctx, test)
	if err != nil {
		return ""
	}
	if t.Verdict == s.trial.Verdict {
		s.best, s.bestText, s.trial = candidate, text, t
	} else {
		s.tried[digest] = t.Verdict
	}
	return t.Verdict
}

// simpler is a strict order, so shrinking ends.
func simpler(a, b []byte) bool {
	return cmp.Or(lineCount(a)-lineCount(b), len(a)-len(b), bytes.Compare(a, b)) < 0
}

// ranges yields the parts of a list of n items that shrinking tries to remove: the whole list,
// then each half, each quarter and so on. For n = 4 it begins with [0,4), [2,4), [0,2), [3,4).
// For a long list it stops at sixteenths. If no sixteenth can be removed, the failure most likely
// depends on the list's length, and trying smaller parts would only use up the time.
func ranges(n int) iter.Seq2[int, int] {
	const longList, mostParts = 64, 16
	smallest := 1
	if n > longList {
		smallest = n / mostParts
	}
	return func(yield func(start, end int) bool) {
		for size := n; size >= smallest; size /= 2 {
			for end := n; end > 0; end -= size {
				if !yield(max(0, end-size), end) {
					return
				}
			}
		}
	}
}
