//go:build !unix

package trial

import (
	"os"
	"os/exec"
	"strconv"
)

func trackChildren(*exec.Cmd) {}

// killWithChildren uses Windows's taskkill, which follows the tree of processes.
func killWithChildren(p *os.Process) error {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run() != nil {
		return p.Kill()
	}
	return nil
}

// killOrphans does nothing: once the command has exited, there is no tree to follow.
func killOrphans(*os.Process) {}

// raiseStackLimit does nothing: on Windows, the linker sets a program's stack.
func raiseStackLimit() {}
