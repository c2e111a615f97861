package trial

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const use120MiB = "dd if=/dev/zero of=/dev/null bs=120M count=1"

func needLauncher(t *testing.T) {
	if !MeasuresMemory() && os.Getenv("CI") == "" {
		t.Skip("the launcher does not work here")
	}
}

func TestThePeakIsTheProgramsOwn(t *testing.T) {
	needLauncher(t)
	ballast := bytes.Repeat([]byte{1}, 200<<20)
	small, _ := shell("true").Run(t.Context(), echoTest(""))
	large, _ := shell(use120MiB+"; true").Run(t.Context(), echoTest(""))
	if small.Peak <= 0 || small.Peak > 100 || large.Peak < 120 || large.Peak > 190 {
		t.Errorf("got %.1f MiB for a small program, and %.1f for one of 120", small.Peak, large.Peak)
	}
	runtime.KeepAlive(ballast)
}

func TestThePeakIsTheLargestOfAnyProcess(t *testing.T) {
	needLauncher(t)
	const smallOrphan = "sleep 60 >/dev/null 2>&1 &"
	// The pipe makes the shell wait for a process that is not its child.
	for _, script := range []string{use120MiB + "; " + smallOrphan, "(" + use120MiB + " 2>&1 &) | cat >&2; " + smallOrphan} {
		if trial, err := shell(script).Run(t.Context(), echoTest("")); trial.Peak < 120 {
			t.Errorf("%s: got %.1f MiB, %v", script, trial.Peak, err)
		}
	}
}

func TestAProgramUnderTimeoutCountsForTheRun(t *testing.T) {
	needLauncher(t)
	// The wrapper exits once a file shows that the program has used its memory.
	const program = use120MiB + `; : >"$0"; sleep 60`
	const wrapper = `timeout 100 sh -c "$1" "$0" </dev/null >/dev/null 2>&1 & until [ -e "$0" ]; do sleep 0.05; done`
	command := []string{"sh", "-c", wrapper, filepath.Join(t.TempDir(), "ready"), program}
	if trial, err := NewRunner(command, time.Minute, 0).Run(t.Context(), echoTest("")); trial.Verdict != Passed || trial.Peak < 120 {
		t.Errorf("got %q with %.1f MiB, %v", trial.Verdict, trial.Peak, err)
	}
}

func TestWithNoLauncherACommandRunsAndHasNoPeak(t *testing.T) {
	silent, err := exec.LookPath("true")
	if err != nil {
		t.Fatal(err)
	}
	defer func(path string, works func() bool) { launcherPath, launcherWorks = path, works }(launcherPath, launcherWorks)
	for _, launcherPath = range []string{"/no/such/proc", silent} {
		launcherWorks = sync.OnceValue(tryLauncher)
		if trial, err := shell("cat").Run(t.Context(), echoTest("7\n")); trial.Verdict != Passed || trial.Peak != 0 || MeasuresMemory() {
			t.Errorf("with %s: got %q, %.1f MiB, %v", launcherPath, trial.Verdict, trial.Peak, err)
		}
		_, err := NewRunner([]string{"/no/such/program"}, time.Minute, 0).Run(t.Context(), echoTest(""))
		if _, ok := errors.AsType[*StartError](err); !ok {
			t.Errorf("with %s: got %v for a missing program", launcherPath, err)
		}
	}
}

func TestAnOrphanOutsideTheGroupIsReaped(t *testing.T) {
	trial, err := shell(`(setsid sh -c 'echo $$ >&2' &)`).Run(t.Context(), echoTest(""))
	if err != nil {
		t.Fatal(err)
	}
	pid, err := strconv.Atoi(strings.Join(trial.Stderr, ""))
	if err != nil {
		t.Fatal(err)
	}
	// It closes its files a moment before it can be reaped, and then the next run does so.
	unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), unix.WEXITED|unix.WNOWAIT, nil)
	shell("true").Run(t.Context(), echoTest(""))
	if err := unix.Kill(pid, 0); err != unix.ESRCH {
		t.Errorf("process %d is still there: %v", pid, err)
	}
}

// TestSparseFileActor is a command that starts as .NET 8 and 9 do.
func TestSparseFileActor(t *testing.T) {
	if flag.NArg() == 0 {
		t.Skip("this is a command for the next test")
	}
	file, err := unix.MemfdCreate("doublemapper", 0)
	if err == nil {
		err = unix.Ftruncate(file, 2<<40)
	}
	fmt.Println(err)
	unix.Exit(0)
}

func TestARuntimeMaySizeAHugeSparseFile(t *testing.T) {
	command := []string{os.Args[0], "-test.run=^TestSparseFileActor$", "act"}
	if trial, err := NewRunner(command, time.Minute, 0).Run(t.Context(), echoTest("<nil>\n")); trial.Verdict != Passed {
		t.Errorf("got %q, %q, %v", trial.Verdict, trial.Output, err)
	}
}

func TestTheAnswersRoomIsTakenBeforeTheRun(t *testing.T) {
	var s streams
	defer s.close()
	const size = 1 << 20
	if err := s.open(t.Context(), echoTest(strings.Repeat("7", size))); err != nil {
		t.Fatal(err)
	}
	if err := unix.Fallocate(int(s.stdin.file.Fd()), unix.FALLOC_FL_KEEP_SIZE, 0, 1); err != nil {
		t.Skip("this file system cannot:", err)
	}
	var info unix.Stat_t
	if err := unix.Fstat(int(s.stdout.file.Fd()), &info); info.Size != 0 || info.Blocks*512 < size {
		t.Errorf("the output has %d bytes in %d blocks: %v", info.Size, info.Blocks, err)
	}
}

// The signal ends the new process at once, and reaches ctx a little later.
func TestAnInterruptAtTheStartIsNoFailure(t *testing.T) {
	silent, err := exec.LookPath("true")
	if err != nil {
		t.Fatal(err)
	}
	defer func(path string, works func() bool) { launcherPath, launcherWorks = path, works }(launcherPath, launcherWorks)
	for _, byLauncher := range []bool{true, false} {
		launcherPath, launcherWorks = silent, func() bool { return byLauncher }
		ctx, interrupt := context.WithCancel(t.Context())
		time.AfterFunc(50*time.Millisecond, interrupt)
		if trial, err := shell("kill -TERM $$").Run(ctx, echoTest("")); !errors.Is(err, context.Canceled) {
			t.Errorf("with a launcher %v: got %q, %v", byLauncher, trial.Verdict, err)
		}
	}
}
