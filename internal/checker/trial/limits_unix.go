//go:build unix

package trial

import (
	"sync"
	"syscall"
)

// A command gets its limits by inheriting those of this process.

// raiseStackLimit allows deep recursion and large local arrays, as judges do. With no
// limit at all, an endless recursion would take the machine's memory.
var raiseStackLimit = sync.OnceFunc(func() {
	const judgesStack = 512 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = max(limit.Cur, min(judgesStack, limit.Max))
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
})

// fileLimit is held while this process has a command's limit in place of its own.
var fileLimit sync.Mutex

// limitFiles bounds the files of the commands that start before restore is called.
// That ends a flood even if this process is suspended or killed. It also covers
// a compiler's files, so it is generous.
func limitFiles(mostOutput int64) (restore func()) {
	const generous = 1 << 30
	fileLimit.Lock()
	var own syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_FSIZE, &own) != nil {
		return fileLimit.Unlock
	}
	limit := own
	lower(&limit.Cur, max(generous, mostOutput+1)) // a flood must still show as one
	syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
	return func() {
		syscall.Setrlimit(syscall.RLIMIT_FSIZE, &own)
		fileLimit.Unlock()
	}
}

// lower takes a limit, which is signed on some systems.
func lower[N int64 | uint64](limit *N, to int64) { *limit = min(*limit, N(to)) }
