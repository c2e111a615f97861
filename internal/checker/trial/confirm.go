package trial

import (
	"context"
	"time"
)

// A quick failure is repeated several times, since one that is a matter of
// chance may well happen twice.
const (
	mostRepeats  = 7
	repeatBudget = 300 * time.Millisecond
)

// IsFault tells a wrong answer or a crash from a pass, and from a limit, near which
// any program's verdict varies.
func (v Verdict) IsFault() bool { return v == WrongAnswer || v == Crash }

// Judge is Run for a verdict that can be reported. A time-out counts only if it
// repeats, since a cold start or a busy machine can cause one. Any other failure
// counts at once, and a fault is marked if it does not repeat.
func (r Runner) Judge(ctx context.Context, test Test) (Trial, error) {
	t, err := r.runAndRetry(ctx, test)
	if err != nil || !t.Verdict.IsFault() {
		return t, err
	}
	t.Varies = r.Varies(ctx, t)
	return t, nil
}

// runAndRetry is Run, with a second try after a time-out.
func (r Runner) runAndRetry(ctx context.Context, test Test) (Trial, error) {
	t, err := r.Run(ctx, test)
	if err == nil && t.Verdict == TimeOut {
		t, err = r.Run(ctx, test)
		t.Retried = t.Verdict != TimeOut
	}
	return t, err
}

// Varies runs a trial again, and reports whether its verdict changed. A run that
// is interrupted says nothing.
func (r Runner) Varies(ctx context.Context, t Trial) bool {
	var spent time.Duration
	for range mostRepeats {
		again, err := r.runAndRetry(ctx, t.Test)
		if err != nil {
			return false
		}
		if again.Verdict != t.Verdict {
			return true
		}
		spent += again.Wall
		if spent > repeatBudget {
			break
		}
	}
	return false
}
