package trial

import (
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// MeasuresMemory says whether a Trial has a Peak.
const MeasuresMemory = true

// Linux starts a program's peak memory from that of the process that started it,
// and this one may be large. So a fresh copy of this program, the launcher, starts
// the command before it has touched any memory to speak of. With CLONE_PARENT the
// command is this process's child all the same.
const (
	launcherName = "snl-launcher"
	// reportFD is where the launcher writes the command's process ID, an errno and
	// the time at which it started the command.
	reportFD = 3
)

func init() {
	if len(os.Args) > 2 && os.Args[0] == launcherName {
		launch(os.Args[1], os.Args[2:])
	}
}

func launch(path string, command []string) {
	syscall.CloseOnExec(reportFD)
	attributes := ownGroup()
	attributes.Cloneflags = syscall.CLONE_PARENT
	now := time.Now()
	pid, err := syscall.ForkExec(path, command, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: attributes})
	errno, _ := err.(syscall.Errno)
	syscall.Write(reportFD, fmt.Appendln(nil, pid, int(errno), now.UnixNano()))
	syscall.Exit(0)
}

// adoptOrphans lets endOrphans account for a command's children.
var adoptOrphans = sync.OnceFunc(func() { unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

func start(command []string, files []*os.File) (*os.Process, time.Time, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, time.Time{}, err
	}
	adoptOrphans()
	report, w, err := os.Pipe()
	if err != nil {
		return nil, time.Time{}, err
	}
	defer report.Close()
	args := append([]string{launcherName, path}, command...)
	launcher, err := os.StartProcess("/proc/self/exe", args, &os.ProcAttr{Files: append(files, w), Sys: ownGroup()})
	w.Close()
	if err != nil {
		return nil, time.Time{}, err
	}
	go launcher.Wait() // not in the command's time
	var pid int
	var errno syscall.Errno
	var started int64
	if _, err := fmt.Fscan(report, &pid, &errno, &started); err != nil {
		return nil, time.Time{}, fmt.Errorf("the launcher failed: %w", err)
	}
	if errno != 0 {
		return nil, time.Time{}, &os.PathError{Op: "fork/exec", Path: path, Err: errno}
	}
	process, err := os.FindProcess(pid)
	age := time.Since(time.Unix(0, started))
	return process, time.Now().Add(-age), err // this has the monotonic clock
}
