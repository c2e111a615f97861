package trial

import (
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// endLeftovers kills every process in the run's session. It also kills any orphan outside the
// session that still holds one of the run's standard files, since that could go on filling the file.
//
// It returns what the killed processes used. Orphans become children of snl, so if a shell that
// wrapped the real program was killed, the real program's use is still counted.
func (g *group) endLeftovers(files []*os.File) (usages []syscall.Rusage, refusal error) {
	deadline := time.Now().Add(refusalGrace)
	seen := map[int]bool{}
	// A process that is killed leaves orphans, and may just have started another. So the
	// search is repeated until it brings nothing new.
	for {
		isSettled := true
		refusal = nil
		for _, id := range g.leftovers(files) {
			reaped, err := killAndReap(id)
			usages = append(usages, reaped...)
			if err != nil {
				refusal = &KillError{max(id, -id), err}
			}
			isSettled = isSettled && seen[id] && len(reaped) == 0
			seen[id] = true
		}
		switch {
		case refusal != nil && time.Now().Before(deadline):
			time.Sleep(childCheck)
		case refusal != nil || isSettled:
			return usages, refusal
		}
	}
}

// leftovers returns the IDs of the processes for endLeftovers. Without /proc, it can give
// only the command's group, as a negative ID.
func (g *group) leftovers(files []*os.File) (ids []int) {
	ids, known := childrenHolding(files, standardDescriptors)
	if !known {
		ids = []int{-g.leader.Pid}
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		// Skip the launcher, which began the session: its time and memory are not the command's.
		if err != nil || pid == g.session {
			continue
		}
		if session, err := unix.Getsid(pid); err == nil && session == g.session {
			ids = append(ids, pid)
		}
	}
	return ids
}

// killAndReap kills a process, or a group if id is negative. It waits for those that are
// children of snl, and returns what each has used. Its error is the system's refusal to kill.
func killAndReap(id int) (usages []syscall.Rusage, refusal error) {
	refusal = syscall.Kill(id, syscall.SIGKILL)
	options := 0
	if refusal != nil {
		options = syscall.WNOHANG // the system refuses to kill another user's process even if that has exited
	}
	for {
		var usage syscall.Rusage
		pid, err := syscall.Wait4(id, nil, options, &usage)
		switch {
		case pid > 0:
			usages = append(usages, usage)
		case err == syscall.EINTR:
		case refusal == syscall.ESRCH || len(usages) > 0:
			return usages, nil
		default:
			return nil, refusal
		}
	}
}
