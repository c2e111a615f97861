package trial

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/exp/slices"
)

const (
	// childGrace is how long a command's children may go on after it.
	childGrace = time.Second
	// childCheck is how often they are looked for in that time.
	childCheck = 2 * time.Millisecond
	// refusalGrace is how long a process that cannot be killed gets, in case it is ending by itself.
	refusalGrace = 100 * time.Millisecond
)

// An ending is how a command and its children ended, and what they used.
type ending struct {
	state     *os.ProcessState
	killed    bool
	cpu, wall time.Duration
	peak      MiB
}

// running is a lock because Run may be called from several goroutines, and
// reapOrphans takes any child that has ended, another run's command included. So
// each run holds it shared, and reaping waits for a moment when none is under way.
var running sync.RWMutex

// execute runs the command to its end, which a time-out, a flood or ctx may bring on.
func (r Runner) execute(ctx context.Context, s *streams) (ending, error) {
	running.RLock()
	e, err := r.supervise(ctx, s)
	running.RUnlock()
	if running.TryLock() {
		reapOrphans()
		running.Unlock()
	}
	if caughtOurSignal(e.state, err) {
		const signalDelay = 500 * time.Millisecond // for this process's own copy to end ctx
		pause(ctx, signalDelay)
	}
	return e, err
}

func (r Runner) supervise(ctx context.Context, s *streams) (ending, error) {
	g, err := r.start(s)
	if err != nil {
		return ending{}, &StartError{Command: r.Command, Cause: err}
	}
	defer g.close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go s.stopOnFlood(ctx, stop)
	timer := time.AfterFunc(r.Timeout-time.Since(g.started), stop)
	e, err := awaitLeader(ctx, g)
	timer.Stop()
	if err == nil {
		awaitChildren(ctx, g, s)
	}
	var refusal error
	e.cpu, e.peak, refusal = g.end(e.state, s.held())
	return e, cmp.Or(err, refusal)
}

// awaitLeader waits for the command's own process, and kills it once ctx has ended.
func awaitLeader(ctx context.Context, g *group) (ending, error) {
	type exit struct {
		ending
		err error
	}
	exited := make(chan exit, 1)
	go func() {
		state, err := g.leader.Wait()
		exited <- exit{ending{state: state, wall: time.Since(g.started)}, err}
	}()
	select {
	case e := <-exited:
		return e.ending, e.err
	case <-ctx.Done():
	}
	var giveUp <-chan time.Time
	refusal := g.kill()
	if refusal != nil && !errors.Is(refusal, os.ErrProcessDone) {
		giveUp = time.After(refusalGrace)
	}
	select {
	case e := <-exited:
		e.killed = true
		return e.ending, e.err
	case <-giveUp:
		return ending{}, &KillError{g.leader.Pid, refusal}
	}
}

func (r Runner) start(s *streams) (*group, error) {
	command := slices.Clone(r.Command)
	command[0] = filepath.FromSlash(command[0]) // cmd.exe takes the /run of ./run.bat for a switch
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, err
	}
	return startGroup(path, command, s)
}

// awaitChildren waits a little for those that may still write. Most hold standard
// error, whose end shows at once.
func awaitChildren(ctx context.Context, g *group, s *streams) {
	ctx, cancel := context.WithTimeout(ctx, childGrace)
	defer cancel()
	s.awaitStderr(ctx)
	for ctx.Err() == nil && g.isAtWork(s.held()) {
		pause(ctx, childCheck)
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
