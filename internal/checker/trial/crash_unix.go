//go:build unix

package trial

import (
	"os"
	"syscall"
)

func exitedByItself(state *os.ProcessState) bool { return state.Exited() }

// isSegfaultOrAbort takes SIGBUS for a segmentation fault, since macOS sends it for some bad
// accesses. It also knows the crash of a program that a shell ran: the shell exits with 128
// plus the signal's number, and may print nothing.
func isSegfaultOrAbort(state *os.ProcessState) bool {
	const shellsOffset = 128
	signal := state.Sys().(syscall.WaitStatus).Signal()
	if state.Exited() {
		signal = syscall.Signal(state.ExitCode() - shellsOffset)
	}
	return signal == syscall.SIGSEGV || signal == syscall.SIGBUS || signal == syscall.SIGABRT
}
