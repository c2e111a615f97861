//go:build unix

package trial

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// Each script holds a FIFO open, so reading that ends only when all its processes are dead.
func TestNoProcessOutlivesARun(t *testing.T) {
	const (
		survive      = `(sleep 60; echo survived >&3) >/dev/null 2>&1 &`
		leaveGroup   = `exec perl -e 'setpgrp(0, getpgrp(getppid())); open F, ">", $ARGV[0]; sleep 60; print F "survived"' "$0"`
		childOwnsOne = `perl -e 'setpgrp(0, 0); open F, ">", $ARGV[0]; sleep 60; print F "survived"' "$0"; true`
		// As under timeout, this child has its own group, and none of the run's files.
		inSession = `perl -e 'setpgrp(0, 0); open F, ">", $ARGV[0]; sleep 60; print F "survived"' "$0" </dev/null >/dev/null 2>&1; true`
		// This one is in the session too, but its parent has left that, and lives on for a while.
		leftBehind = `perl -e 'use POSIX; if (fork) { setsid; sleep 3; exit } setpgrp(0, 0); open F, ">", $ARGV[0]; sleep 60; print F "survived"' "$0" </dev/null >/dev/null 2>&1; true`
	)
	for _, c := range []struct {
		name, script string
		want         Verdict // none for an interrupt
		linuxOnly    bool
	}{
		{"a grandchild, at an interrupt", `exec 3>"$0"; ` + survive + " wait", "", false},
		{"a grandchild, at a time-out", `exec 3>"$0"; ` + survive + " wait", TimeOut, false},
		{"a grandchild, at an exit", `exec 3>"$0"; ` + survive, Passed, false},
		{"a program that leaves its group, at an interrupt", leaveGroup, "", false},
		{"a program that leaves its group, at a time-out", leaveGroup, TimeOut, false},
		{"a child with its own group, at an interrupt", childOwnsOne, "", true},
		{"a child with its own group, at a time-out", childOwnsOne, TimeOut, true},
		{"a child with its own group and files, at an interrupt", inSession, "", true},
		{"a child with its own group and files, at a time-out", inSession, TimeOut, true},
		{"a child whose parent has left the session", leftBehind, TimeOut, true},
		{"a flood from another session", `exec 3>"$0"; setsid sh -c 'yes; echo survived >&3' &`, WrongAnswer, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := exec.LookPath("perl"); err != nil || c.linuxOnly && runtime.GOOS != "linux" {
				t.Skip("needs perl, or Linux")
			}
			t.Parallel()
			fifo := filepath.Join(t.TempDir(), "fifo")
			if err := unix.Mkfifo(fifo, 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			closed := make(chan string)
			go func() {
				file, _ := os.Open(fifo)
				defer file.Close()
				if c.want == "" {
					interrupt()
				}
				text, _ := io.ReadAll(file)
				closed <- string(text)
			}()
			runner := NewRunner([]string{"sh", "-c", c.script, fifo}, 2*time.Minute, 0)
			if c.want == TimeOut {
				runner.Timeout = time.Second
			}
			trial, err := runner.Run(ctx, echoTest(""))
			if text := <-closed; text != "" || trial.Verdict != c.want || (err != nil) != (c.want == "") {
				t.Errorf("got %q, %v, and the process wrote %q", trial.Verdict, err, text)
			}
		})
	}
}

func TestFilesAreLimitedOnlyOnceTheCommandHasFlooded(t *testing.T) {
	const block = 512 // ulimit's unit
	var before, after unix.Rlimit
	unix.Getrlimit(unix.RLIMIT_FSIZE, &before)
	if before.Cur < 4<<40 {
		t.Skip("files are limited already")
	}
	t.Setenv("DOTNET_EnableWriteXorExecute", "1")
	r := shell(`grep -q flood && exec yes; echo $(ulimit -Sf) $(ulimit -Hf) $(printenv DOTNET_EnableWriteXorExecute)`)
	expect := func(r Runner, want string) {
		t.Helper()
		if trial, err := r.Run(t.Context(), echoTest(want)); trial.Verdict != Passed {
			t.Errorf("got %q, want %q: %v", trial.Output, want, err)
		}
	}
	expect(r, "unlimited unlimited 1\n")
	shrinking := r
	if trial, err := shrinking.Run(t.Context(), echoTest("flood\n")); !trial.Flooded {
		t.Fatalf("got %q, %v", trial.Verdict, err)
	}
	expect(r, fmt.Sprintln(1<<30/block, "unlimited 0"))
	expect(shell("ulimit -f unlimited && cat"), "another command\n")

	restore := limitFiles(3 << 30)
	unix.Getrlimit(unix.RLIMIT_FSIZE, &after)
	restore()
	if after.Cur != 3<<30+1 {
		t.Errorf("a large answer gets the limit %d", after.Cur)
	}
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &after); after != before {
		t.Errorf("this process is left with %v, and had %v", after, before)
	}
}

func TestACrashUnderTheFileLimitIsRunAgainWithoutIt(t *testing.T) {
	var own unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &own); own.Cur < 4<<40 {
		t.Skip("files are limited already")
	}
	// Like a JVM under ZGC, this program cannot start under the limit. Its input is a command.
	const script = `echo >>"$0"; test $(ulimit -f) = unlimited || exit 1; read command; $command`
	log := filepath.Join(t.TempDir(), "runs")
	r := NewRunner([]string{"sh", "-c", script, log}, time.Minute, 0)
	for _, c := range []struct {
		input  string
		want   Verdict
		ending string
		runs   int
	}{
		{"exit 3\n", Crash, "exit status 3", 1},
		{"yes\n", WrongAnswer, "", 1},
		{"eval echo $command\n", Passed, "", 2},
		{"exit 3\n", Crash, "exit status 3", 2},
		{"yes\n", WrongAnswer, "", 2},
	} {
		os.Remove(log)
		trial, err := r.Run(t.Context(), echoTest(c.input))
		if runs, _ := os.ReadFile(log); trial.Verdict != c.want || trial.Ending != c.ending || len(runs) != c.runs {
			t.Errorf("%q: got %q and %q after %d runs, %v", c.input, trial.Verdict, trial.Ending, len(runs), err)
		}
	}
}

// A stop that is pending in a new process is dropped only if its group has no parent in its session.
func TestACommandIsInAnotherSession(t *testing.T) {
	var s streams
	defer s.close()
	if err := s.open(t.Context(), echoTest("")); err != nil {
		t.Fatal(err)
	}
	g, err := NewRunner([]string{"sleep", "60"}, time.Minute, 0).start(&s)
	if err != nil {
		t.Fatal(err)
	}
	defer g.leader.Wait()
	defer g.kill()
	ours, _ := unix.Getsid(0)
	if session, err := unix.Getsid(g.leader.Pid); session == ours || err != nil {
		t.Errorf("got session %d, %v; this process has %d", session, err, ours)
	}
}
