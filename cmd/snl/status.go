package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"syscall"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/show/prose"
)

const (
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 128 + 2  // as a shell reports SIGINT
	statusClosedPipe  = 128 + 13 // and SIGPIPE
)

// A quietExit is an exit status whose reason has been told already.
type quietExit int

func (q quietExit) Error() string { return fmt.Sprintf("exit status %d", int(q)) }

// exitStatus reports err, if it needs reporting, and returns the status for it.
func exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if several, ok := err.(cli.MultiError); ok { // the command's, and then a profile's
		status := 0
		for _, err := range several.Errors() {
			status = exitStatus(err)
		}
		return status
	}
	if quiet, ok := errors.AsType[quietExit](err); ok {
		return int(quiet)
	}
	if isClosedPipe(err) {
		return statusClosedPipe
	}
	notice(err.Error())
	_, ours := errors.AsType[*usageError](err)
	_, theirs := err.(cli.ExitCoder) // a help topic that does not exist
	if ours || theirs {
		return statusUsage
	}
	return statusFailed
}

// isClosedPipe matters on Windows, and for a pipe other than standard output, such as one given
// to -o. On Unix, Go itself ends snl with SIGPIPE when standard output closes.
func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}

// notice writes one line to standard error, whatever a file's name in it holds.
func notice(text string) { fmt.Fprintln(os.Stderr, "snl:", prose.Printable(text)) }
