//go:build !unix

package stress

import (
	"os"
	"os/exec"
	"strconv"
)

func startFamily(*exec.Cmd) {}

// killFamily uses Windows's taskkill, which follows the tree of processes.
func killFamily(head *os.Process) error {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(head.Pid)).Run() != nil {
		return head.Kill()
	}
	return nil
}

// killOrphans does nothing: once the head has exited, there is no tree to follow.
func killOrphans(*os.Process) {}
