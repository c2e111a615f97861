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

// quickestProbe is the least time after which a run counts as a hang while shrinking.
const quickestProbe = 250 * time.Millisecond

type shrinker[T input] struct {
	problem[T]
	runner   trial.Runner
	progress func(status string)
	best     T
	bestText []byte
	trial    trial.Trial
	tried    map[uint64]bool // by a hash of the text; linking crypto would slow every start
	seed     maphash.Seed
}

// shrink returns the simplest valid input it finds that fails as first did. If
// that one does not fail reliably, it was found by chance, and first stands.
func (p problem[T]) shrink(ctx context.Context, o Options, in T, first trial.Trial, slowestPass time.Duration) (_ trial.Trial, cutShort bool) {
	s := &shrinker[T]{problem: p, runner: o.Runner, progress: o.Progress, best: in, bestText: p.text(in), trial: first,
		tried: map[uint64]bool{}, seed: maphash.MakeSeed()}
	// Waiting out every hang would spend the budget in a few steps. So hangs
	// are spotted early, and only the result has to last the whole time-out.
	if first.Verdict == trial.TimeOut {
		s.runner.Timeout = min(o.Timeout, max(quickestProbe, 4*slowestPass))
	}
	cutShort = !s.run(ctx, o.Budget)
	o.Progress("confirming the " + string(first.Verdict))
	if first.Verdict == trial.TimeOut {
		if bytes.Equal(s.trial.Input, first.Input) {
			return first, cutShort
		}
		full, err := o.Run(ctx, s.trial.Test)
		if err != nil || full.Verdict != trial.TimeOut {
			return first, true
		}
		return full, cutShort
	}
	if o.Varies(ctx, s.trial) {
		first.Varies = true
		return first, false
	}
	return s.trial, cutShort
}

// run reports whether it came to an input that no pass improves.
func (s *shrinker[T]) run(ctx context.Context, budget time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	for progress := true; progress; {
		progress = false
		for _, pass := range s.passes {
			for s.improve(ctx, pass(s.best)) {
				progress = true
			}
		}
	}
	return ctx.Err() == nil
}

// improve adopts the first candidate that is simpler and fails in the same way.
func (s *shrinker[T]) improve(ctx context.Context, candidates iter.Seq[T]) bool {
	for candidate := range candidates {
		if ctx.Err() != nil {
			break
		}
		text := s.text(candidate)
		digest := maphash.Bytes(s.seed, text)
		if s.tried[digest] || !simpler(text, s.bestText) {
			continue
		}
		s.tried[digest] = true
		if result, err := s.validate(bytes.NewReader(text)); err != nil || result.Faults != nil {
			continue
		}
		s.progress(fmt.Sprintf("%s; shrinking, now %d lines", s.trial.Verdict, lineCount(s.trial.Input)))
		if t, err := s.runner.Run(ctx, s.test(text)); err == nil && t.Verdict == s.trial.Verdict {
			s.best, s.bestText, s.trial = candidate, text, t
			return true
		}
	}
	return false
}

// simpler is a strict order, so shrinking ends.
func simpler(a, b []byte) bool {
	return cmp.Or(lineCount(a)-lineCount(b), len(a)-len(b), bytes.Compare(a, b)) < 0
}

// ranges yields parts of n items to remove: all, halves, quarters and so on,
// last part first. Of the small parts of a long list it yields only the last few.
func ranges(n int) iter.Seq2[int, int] {
	const mostParts = 64
	return func(yield func(start, end int) bool) {
		for size := n; size > 0; size /= 2 {
			for end, parts := n, 0; end > 0 && parts < mostParts; end, parts = end-size, parts+1 {
				if !yield(max(0, end-size), end) {
					return
				}
			}
		}
	}
}
