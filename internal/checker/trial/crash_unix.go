//go:build unix

package trial

import (
	"os"
	"syscall"
)

func exitedByItself(state *os.ProcessState) bool { return state.Exited() }

// isSegfaultOrAbort also knows the crash of a program that a shell ran: the shell
// tells of it on standard error, and exits with 128 plus the signal's number.
func isSegfaultOrAbort(state *os.ProcessState, wroteStderr bool) bool {
	const shellsOffset = 128
	signal := state.Sys().(syscall.WaitStatus).Signal()
	if state.Exited() && wroteStderr {
		signal = syscall.Signal(state.ExitCode() - shellsOffset)
	}
	return signal == syscall.SIGSEGV || signal == syscall.SIGABRT
}
