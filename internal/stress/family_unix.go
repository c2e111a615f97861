//go:build unix

package stress

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily gives the command a process group, which its children inherit.
func startFamily(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killFamily(head *os.Process) error { return syscall.Kill(-head.Pid, syscall.SIGKILL) }

// killOrphans ends what a command that has exited left running.
func killOrphans(head *os.Process) { killFamily(head) }
