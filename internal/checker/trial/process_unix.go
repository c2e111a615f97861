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

// killWithChildren names the command too, as that may have left its group.
func killWithChildren(p *os.Process) {
	syscall.Kill(-p.Pid, syscall.SIGKILL)
	p.Kill()
}

// endOrphans ends what a command that has exited left running: its group, and any
// process outside that still holds one of its standard files, and could flood it.
// It tells what they all used. Where orphans come to this process, that includes a
// program whose wrapper, such as a shell, was killed before it could account for it.
func endOrphans(pid int, state *os.ProcessState, files []*os.File) (cpu time.Duration, peak MiB) {
	usages := append(killAndReap(-pid), *state.SysUsage().(*syscall.Rusage))
	for found := true; found; { // each that ends may leave orphans of its own
		found = false
		for _, stray := range childrenHolding(files) {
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
