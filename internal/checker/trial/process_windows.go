package trial

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

// ownGroup keeps the console's Ctrl-C from the command, whose death by it would
// look like a crash.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killWithChildren uses taskkill, which follows the tree of processes.
func killWithChildren(p *os.Process) {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run() != nil {
		p.Kill()
	}
}

// endOrphans only tells what the command used: once that has exited, there is no
// tree to follow.
func endOrphans(_ int, state *os.ProcessState, _ []*os.File) (cpu time.Duration, peak MiB) {
	return state.UserTime() + state.SystemTime(), 0
}

// raiseStackLimit does nothing: on Windows, the linker sets a program's stack.
func raiseStackLimit() {}
