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

// childrenHolding returns the children of this process that have one of the files
// open, under a number that fits a pattern. That is not known without /proc.
func childrenHolding(files []*os.File, descriptors string) (pids []int, known bool) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, name := range lists {
		list, _ := os.ReadFile(name)
		for _, child := range strings.Fields(string(list)) {
			if pid, err := strconv.Atoi(child); err == nil && holdsAny(child, files, descriptors) {
				pids = append(pids, pid)
			}
		}
	}
	return pids, len(lists) > 0
}

func holdsAny(process string, files []*os.File, descriptors string) bool {
	links, _ := filepath.Glob(filepath.Join("/proc", process, "fd", descriptors))
	for _, link := range links {
		theirs, _ := os.Stat(link)
		for _, file := range files {
			if ours, _ := file.Stat(); os.SameFile(ours, theirs) {
				return true
			}
		}
	}
	return false
}
