package trial

import (
	"os"

	"golang.org/x/sys/windows"
)

// Windows has no signals. It ends a program that faults with an exit status of the form 0xC000xxxx.

func exitedByItself(state *os.ProcessState) bool { return uint32(state.ExitCode())>>16 != 0xC000 }

func isSegfaultOrAbort(state *os.ProcessState) bool {
	status := windows.NTStatus(state.ExitCode())
	return status == windows.STATUS_ACCESS_VIOLATION || status == windows.STATUS_STACK_BUFFER_OVERRUN || status == windows.STATUS_HEAP_CORRUPTION
}
