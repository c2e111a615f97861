//go:build unix

package trial

import (
	"errors"
	"os"
	"syscall"
	"time"

	"golang.org/x/exp/slices"
)

// A group is a command's process, and the process group that its children inherit.
type group struct {
	leader  *os.Process
	started time.Time
}

// ownSession asks for more than a group, so that a Ctrl-Z which reached the new process
// just before is dropped. Stopped before its exec, that would hold up this one for good.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func startGroup(path string, command []string, s *streams, hasFlooded bool) (*group, error) {
	raiseStackLimit()
	adoptOrphans()
	starting.Lock()
	defer starting.Unlock()
	var env []string // nil passes on this process's own
	if hasFlooded {
		env = envUnderFileLimit()
		restore := limitFiles(s.mostOutput)
		defer restore()
	}
	if MeasuresMemory() {
		return startByLauncher(path, command, env, s.forCommand())
	}
	started := time.Now()
	leader, err := os.StartProcess(path, command, &os.ProcAttr{Env: env, Files: s.forCommand(), Sys: ownSession()})
	return &group{leader, started}, err
}

var errLauncherEnded = errors.New("the launcher ended before it had started it")

// caughtOurSignal reports whether a run may have been ended by a signal to this process's
// group, such as Ctrl-C. A new process belongs to that for a moment.
func caughtOurSignal(state *os.ProcessState, err error) bool {
	if err != nil || MeasuresMemory() {
		return errors.Is(err, errLauncherEnded)
	}
	signal := state.Sys().(syscall.WaitStatus).Signal()
	return slices.Contains([]syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}, signal)
}

// kill names the command too, as that may have left its group.
func (g *group) kill() {
	syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	g.leader.Kill()
}

func (g *group) close() {}

// isAtWork reports whether a child still has one of the files open. Where that cannot
// be told, any process in the group counts.
func (g *group) isAtWork(files []*os.File) bool {
	if holders, known := childrenHolding(files, anyDescriptor); known {
		return len(holders) > 0
	}
	return syscall.Kill(-g.leader.Pid, 0) == nil
}

// Patterns for the numbers of a process's files.
const anyDescriptor, standardDescriptors = "*", "[012]"

// end ends what a command that has exited left running: its group, and any
// process outside that still holds one of its standard files, and could flood it.
// It tells what they all used. Where orphans come to this process, that includes a
// program whose wrapper, such as a shell, was killed before it could account for it.
func (g *group) end(state *os.ProcessState, files []*os.File) (cpu time.Duration, peak MiB) {
	usages := append(killAndReap(-g.leader.Pid), *state.SysUsage().(*syscall.Rusage))
	for found := true; found; { // each that ends may leave orphans of its own
		found = false
		strays, _ := childrenHolding(files, standardDescriptors)
		for _, stray := range strays {
			reaped := killAndReap(stray)
			usages = append(usages, reaped...)
			found = found || len(reaped) > 0
		}
	}
	for _, usage := range usages {
		cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		if MeasuresMemory() {
			peak = max(peak, MiB(usage.Maxrss)/1024)
		}
	}
	return cpu, peak
}

// killAndReap takes a process, or the negative of a group.
func killAndReap(id int) (usages []syscall.Rusage) {
	if syscall.Kill(id, syscall.SIGKILL) != nil {
		return nil
	}
	for {
		var usage syscall.Rusage
		_, err := syscall.Wait4(id, nil, 0, &usage)
		if err == nil {
			usages = append(usages, usage)
		} else if err != syscall.EINTR {
			return usages
		}
	}
}
