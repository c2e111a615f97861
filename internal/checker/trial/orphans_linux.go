package trial

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of a command's children, once theirs
// has ended. It can then end them, and account for them.
var adoptOrphans = sync.OnceFunc(func() { unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

// reapOrphans lets go of every child that has ended.
func reapOrphans() {
	for {
		if pid, _ := unix.Wait4(-1, nil, unix.WNOHANG, nil); pid <= 0 {
			return
		}
	}
}

// childrenHolding returns the children of this process that have one of the
// files as the standard file with that index. Without /proc there are none.
func childrenHolding(files []*os.File) (pids []int) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, name := range lists {
		list, _ := os.ReadFile(name)
		for _, child := range strings.Fields(string(list)) {
			if pid, err := strconv.Atoi(child); err == nil && holdsAny(child, files) {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

func holdsAny(process string, files []*os.File) bool {
	for fd, file := range files {
		ours, _ := file.Stat()
		theirs, _ := os.Stat(filepath.Join("/proc", process, "fd", strconv.Itoa(fd)))
		if os.SameFile(ours, theirs) {
			return true
		}
	}
	return false
}
