//go:build unix

package trial

import (
	"os"
	"sync"
	"syscall"
	"time"
)

// ownGroup gives the command a process group, which its children inherit.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func killWithChildren(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

// endOrphans ends what a command that has exited left running, and tells what they
// all used. Where orphans come to this process, that includes a program whose
// wrapper, such as a shell, was killed before it could account for it.
func endOrphans(p *os.Process, state *os.ProcessState) (cpu time.Duration, peak MiB) {
	killWithChildren(p)
	add := func(usage *syscall.Rusage) {
		cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		if MeasuresMemory {
			peak = max(peak, MiB(usage.Maxrss)/1024)
		}
	}
	add(state.SysUsage().(*syscall.Rusage))
	for {
		var usage syscall.Rusage
		_, err := syscall.Wait4(-p.Pid, nil, 0, &usage)
		if err == nil {
			add(&usage)
		} else if err != syscall.EINTR {
			return cpu, peak
		}
	}
}

// raiseStackLimit raises this process's limit, which commands inherit. Judges
// allow deep recursion and large local arrays, but with no limit at all an
// endless recursion would take the machine's memory.
var raiseStackLimit = sync.OnceFunc(func() {
	const judgesStack = 512 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = max(limit.Cur, min(judgesStack, limit.Max))
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
})
