package trial

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall"
	"time"
)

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

// launcherPath is empty in a program that cannot act as the launcher.
var launcherPath string

// ActAsLauncher must come first in main, for a Trial to have a Peak. In a process
// that was started as the launcher, it does not return.
func ActAsLauncher() {
	if len(os.Args) > 2 && os.Args[0] == launcherName {
		launch(os.Args[1], os.Args[2:])
	}
	launcherPath = "/proc/self/exe"
}

func launch(path string, command []string) {
	syscall.CloseOnExec(reportFD)
	// The launcher has a session already, and a leader of one could not call setpgid.
	attributes := &syscall.SysProcAttr{Setpgid: true, Cloneflags: syscall.CLONE_PARENT}
	now := time.Now()
	pid, err := syscall.ForkExec(path, command, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: attributes})
	errno, _ := err.(syscall.Errno)
	syscall.Write(reportFD, fmt.Appendln(nil, pid, int(errno), now.UnixNano()))
	syscall.Exit(0)
}

// MeasuresMemory reports whether a Trial has a Peak, which needs the launcher.
func MeasuresMemory() bool { return launcherWorks() }

var launcherWorks = sync.OnceValue(tryLauncher)

// tryLauncher fails without /proc, under valgrind, and where an emulator refuses
// CLONE_PARENT. It asks for a path that can be no program, so only a launcher
// that came as far as exec reports why.
func tryLauncher() bool {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return false
	}
	defer null.Close()
	_, err = startByLauncher(os.DevNull+"/none", []string{"none"}, nil, []*os.File{null, null, null})
	return errors.Is(err, syscall.ENOTDIR)
}

// startByLauncher leaves the launcher to reapOrphans, so as not to wait in the command's time.
func startByLauncher(path string, command, env []string, files []*os.File) (*group, error) {
	report, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer report.Close()
	args := append([]string{launcherName, path}, command...)
	launcher, err := os.StartProcess(launcherPath, args, &os.ProcAttr{Env: env, Files: append(files, w), Sys: ownSession()})
	w.Close()
	if err != nil {
		return nil, err
	}
	session := launcher.Pid
	launcher.Release()
	var pid int
	var errno syscall.Errno
	var started int64
	if _, err := fmt.Fscan(report, &pid, &errno, &started); err != nil {
		return nil, errLauncherEnded
	}
	if errno != 0 {
		return nil, &os.PathError{Op: "fork/exec", Path: path, Err: errno}
	}
	process, err := os.FindProcess(pid)
	age := time.Since(time.Unix(0, started))
	return &group{process, time.Now().Add(-age), session}, err // this has the monotonic clock
}
