//go:build unix

package trial

import (
	"errors"
	"os"
	"syscall"
	"time"

	"golang.org/x/exp/slices"
)

// A group is a command's process, and the process group and the session that its children inherit.
type group struct {
	leader  *os.Process
	started time.Time
	session int // the ID of the process that began the session: the launcher, or else the leader
}

// ownSession starts a process in a new session, which also gives it a new process group.
// A new group alone is not enough. Between its fork and its exec, the process is briefly in
// snl's group, and a Ctrl-Z can reach it there. It would then stop before its exec, and snl
// would wait for that exec for ever. In a new session, the system drops the pending signal.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func startGroup(path string, command []string, s *streams) (*group, error) {
	setLimits()
	adoptOrphans()
	starting.Lock()
	defer starting.Unlock()
	var env []string // nil gives the command snl's own environment
	if s.underFileLimit {
		env = envUnderFileLimit()
		restore := limitFiles(s.mostOutput)
		defer restore()
	}
	if MeasuresMemory() {
		return startByLauncher(path, command, env, s.forCommand())
	}
	started := time.Now()
	leader, err := os.StartProcess(path, command, &os.ProcAttr{Env: env, Files: s.forCommand(), Sys: ownSession()})
	if err != nil {
		return nil, err
	}
	return &group{leader, started, leader.Pid}, nil
}

var errLauncherEnded = errors.New("the launcher ended before it had started it")

// caughtOurSignal reports whether a run may have been ended by a signal that was meant for
// snl, such as Ctrl-C. A new process is briefly in snl's process group, and gets such
// signals too. With a launcher, the launcher is that process.
func caughtOurSignal(state *os.ProcessState, err error) bool {
	if err != nil || MeasuresMemory() {
		return errors.Is(err, errLauncherEnded)
	}
	signal := state.Sys().(syscall.WaitStatus).Signal()
	return slices.Contains([]syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}, signal)
}

// kill ends the whole group. It also kills the command's own process, which may have left
// the group. The error is the result of that second kill.
func (g *group) kill() error {
	syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	return g.leader.Kill()
}

func (g *group) close() {}

// isAtWork reports whether a child of the command still has one of the files open. On a
// system that cannot tell, it reports whether any process of the group is still alive.
func (g *group) isAtWork(files []*os.File) bool {
	if holders, known := childrenHolding(files, anyDescriptor); known {
		return len(holders) > 0
	}
	return syscall.Kill(-g.leader.Pid, 0) == nil
}

// These glob patterns choose which of a process's file descriptors childrenHolding looks at.
const anyDescriptor, standardDescriptors = "*", "[012]"

// end kills what is left of a run. It returns the CPU time and the peak memory of the command
// and of those processes, and a KillError if one of them lives on. state is nil if the
// command's own process could not be waited for.
func (g *group) end(state *os.ProcessState, files []*os.File) (cpu time.Duration, peak MiB, refusal error) {
	syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	usages, refusal := g.endLeftovers(files)
	if state != nil {
		usages = append(usages, *state.SysUsage().(*syscall.Rusage))
	}
	for _, usage := range usages {
		cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		if MeasuresMemory() {
			peak = max(peak, MiB(usage.Maxrss)/1024)
		}
	}
	return cpu, peak, refusal
}
