package trial

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"time"
)

// An ending is how a command and its children ended, and what they used.
type ending struct {
	state     *os.ProcessState
	killed    bool
	cpu, wall time.Duration
	peak      MiB
}

// running is shared by the runs under way. Only when there is none can every
// child that has ended be reaped, with no exit status lost.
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
	return e, err
}

func (r Runner) supervise(ctx context.Context, s *streams) (ending, error) {
	process, started, err := start(r.Command, s.forCommand())
	if err != nil {
		return ending{}, &StartError{Command: r.Command, Cause: err}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go s.stopOnFlood(ctx, stop)
	timer := time.AfterFunc(r.Timeout-time.Since(started), stop)
	callOffKill := context.AfterFunc(ctx, func() { killWithChildren(process) })

	state, err := process.Wait()
	e := ending{state: state, wall: time.Since(started), killed: !callOffKill()}
	timer.Stop()
	if err != nil {
		return ending{}, err
	}
	s.awaitChildren(ctx)
	e.cpu, e.peak = endOrphans(process.Pid, state, s.held())
	return e, nil
}

// start returns the command's process, and when it began.
func start(command []string, files []*os.File) (*os.Process, time.Time, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, time.Time{}, err
	}
	raiseStackLimit()
	adoptOrphans()
	if MeasuresMemory() {
		return startByLauncher(path, command, files)
	}
	started := time.Now()
	process, err := os.StartProcess(path, command, &os.ProcAttr{Files: files, Sys: ownGroup()})
	return process, started, err
}
