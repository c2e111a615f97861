//go:build unix

package trial

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// trackChildren gives the command a process group, which its children inherit.
func trackChildren(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killWithChildren(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }

// killOrphans ends what a command that has exited left running.
func killOrphans(p *os.Process) { killWithChildren(p) }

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
