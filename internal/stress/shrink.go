package stress

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"time"
)

// quickestProbe is the least time after which a run counts as a hang while shrinking.
const quickestProbe = 250 * time.Millisecond

type shrinker[T input] struct {
	problem[T]
	options Options
	timeout time.Duration
	best    T
	trial   Trial
	tried   map[uint64]bool // by a hash of the text; linking crypto would slow every start
	seed    maphash.Seed
}

// shrink returns the simplest valid input it finds that fails as first did.
func (p problem[T]) shrink(ctx context.Context, o Options, in T, first Trial, slowestPass time.Duration) (_ Trial, cutShort bool) {
	s := &shrinker[T]{problem: p, options: o, timeout: o.Timeout, best: in, trial: first, tried: map[uint64]bool{}, seed: maphash.MakeSeed()}
	// Waiting out every hang would spend the budget in a few steps. So hangs
	// are spotted early, and only the result has to last the whole time-out.
	if first.Verdict == TimeOut {
		s.timeout = min(o.Timeout, max(quickestProbe, 4*slowestPass))
	}
	budget, cancel := context.WithTimeout(ctx, o.Budget)
	defer cancel()
	for progress := true; progress; {
		progress = false
		for _, pass := range p.passes {
			for s.improve(budget, pass(s.best)) {
				progress = true
			}
		}
	}
	cutShort = budget.Err() != nil
	if s.timeout < o.Timeout && !bytes.Equal(s.trial.Input, first.Input) {
		o.Progress("confirming the time-out")
		if full, err := p.try(ctx, o.Command, s.trial.Input, o.Timeout); err != nil || full.Verdict != TimeOut {
			return first, true
		}
	}
	return s.trial, cutShort
}

// improve adopts the first candidate that is simpler and fails in the same way.
func (s *shrinker[T]) improve(ctx context.Context, candidates iter.Seq[T]) bool {
	for candidate := range candidates {
		if ctx.Err() != nil {
			break
		}
		text := s.text(candidate)
		digest := maphash.Bytes(s.seed, text)
		if s.tried[digest] || !simpler(text, s.trial.Input) {
			continue
		}
		s.tried[digest] = true
		if result, err := s.validate(bytes.NewReader(text)); err != nil || result.Faults != nil {
			continue
		}
		s.options.Progress(fmt.Sprintf("%s; shrinking, now %d lines", s.trial.Verdict, lineCount(s.trial.Input)))
		if trial, err := s.try(ctx, s.options.Command, text, s.timeout); err == nil && trial.Verdict == s.trial.Verdict {
			s.best, s.trial = candidate, trial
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
