//go:build unix

package trial

import (
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
)

// A command gets its limits by inheriting those of this process.

// canLimitFiles says that this system has limitFiles.
const canLimitFiles = true

// setLimits sets the limits that every run has.
var setLimits = sync.OnceFunc(func() {
	raiseStackLimit()
	forbidCores()
})

// raiseStackLimit allows deep recursion and large local arrays, as judges do. With no
// limit at all, an endless recursion would take the machine's memory.
func raiseStackLimit() {
	const judgesStack = 512 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = max(limit.Cur, min(judgesStack, limit.Max))
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}

// forbidCores keeps a crash from writing a core file. With the raised stack, a core can be
// hundreds of MB, and take so long to write that the crash would count as a time-out.
func forbidCores() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_CORE, &limit) != nil {
		return
	}
	limit.Cur = 0
	// Where a program such as systemd-coredump collects cores, Linux ignores a limit of 0.
	// A limit of 1 byte stops those cores too.
	if runtime.GOOS == "linux" {
		limit.Cur = min(1, limit.Max)
	}
	syscall.Setrlimit(syscall.RLIMIT_CORE, &limit)
}

// starting is held while a command starts. This process may have that command's limit on
// file size for the moment, and a command that another goroutine starts must not inherit it.
var starting sync.Mutex

// limitFiles bounds the files of the commands that start before restore is called. The
// kernel then ends a flood even if this process is suspended or killed. The limit also covers
// a compiler's files, so it is generous.
//
// Only a command that has flooded before gets the limit, because it kills some right programs:
// .NET 8 and 9, and the JVM's ZGC, size a huge sparse file when they start.
func limitFiles(mostOutput int64) (restore func()) {
	const generous = 1 << 30
	var own syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_FSIZE, &own) != nil {
		return func() {}
	}
	limit := own
	lower(&limit.Cur, max(generous, mostOutput+1)) // a flood must still show as one
	syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
	return func() { syscall.Setrlimit(syscall.RLIMIT_FSIZE, &own) }
}

// envUnderFileLimit returns this process's environment, with the setting that lets .NET
// start without its sparse file.
func envUnderFileLimit() []string {
	command := exec.Cmd{Env: append(os.Environ(), "DOTNET_EnableWriteXorExecute=0")}
	return command.Environ() // which drops an earlier setting of the same name
}

// lower takes a limit, which is signed on some systems.
func lower[N int64 | uint64](limit *N, to int64) { *limit = min(*limit, N(to)) }
