package trial

import (
	"context"
	"errors"
	"fmt"
)

// A KillError is a process of a run that the system would not end, such as another user's.
type KillError struct {
	Pid   int
	Cause error
}

func (e *KillError) Error() string {
	return fmt.Sprintf("the system refused to end process %d of the run, so snl has left it running: %v", e.Pid, e.Cause)
}

func (e *KillError) Unwrap() error { return e.Cause }

// UntilKillError returns a context that ends once a run has had a KillError, since each further
// run would leave another process behind. Call it before the first run.
func (r Runner) UntilKillError(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, r.history.stop = context.WithCancel(ctx)
	return ctx, r.history.stop
}

// KillError returns the KillError of any run so far, or nil. Work such as shrinking takes that
// error for an interrupt and drops it, so a caller must ask for it at the end.
func (r Runner) KillError() error {
	if err := r.history.killError.Load(); err != nil {
		return err
	}
	return nil
}

func (h *history) noteKillError(err error) {
	if refusal, ok := errors.AsType[*KillError](err); ok {
		h.killError.Store(refusal)
		h.stop()
	}
}
