package trial

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	ActAsLauncher()
	m.Run()
}

// echoTest is a test whose answer is its input.
func echoTest(text string) Test {
	test, _ := NewTest(context.Background(), InMemory([]byte(text)), func(r io.Reader, w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	})
	return test
}

func needShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
}

func TestEndlessOutputIsCappedAndStopped(t *testing.T) {
	needShell(t)
	trial, err := shell("yes | head -c 99999 >&2; yes").Run(t.Context(), echoTest("y\n"))
	if err != nil || trial.Verdict != WrongAnswer || !trial.Flooded || trial.Difference.Line != 2 || len(trial.Stderr) != firstLines+1+lastLines {
		t.Errorf("got %s, flooded %v, %d lines of stderr, %v", trial.Verdict, trial.Flooded, len(trial.Stderr), err)
	}
}

func shell(script string) Runner { return NewRunner([]string{"sh", "-c", script}, time.Minute, 0) }

func TestInputAndOutputAreRegularFilesWithNoName(t *testing.T) {
	needShell(t)
	t.Setenv("TMPDIR", t.TempDir())
	trial, err := shell(`test -f /dev/stdin && test -f /dev/stdout && cat /dev/stdin && ls -A "$TMPDIR"`).Run(t.Context(), echoTest("7\n"))
	if trial.Verdict != Passed {
		t.Errorf("got %s, %v, for %q", trial.Verdict, err, trial.Output)
	}
}

// The solver notes whether the command had ended, so its speed cannot matter.
func TestTheAnswerIsWorkedOutAfterTheCommandHasEnded(t *testing.T) {
	needShell(t)
	ended := filepath.Join(t.TempDir(), "ended")
	test := echoTest(strings.Repeat("more than a pipe holds\n", 20_000))
	echo := test.solve
	test.solve = func(r io.Reader, w io.Writer) error {
		if _, err := os.Stat(ended); err != nil {
			return err
		}
		return echo(r, w)
	}
	for script, want := range map[string]Verdict{"cat": Passed, "cat; sleep 0.1; echo more": WrongAnswer} {
		os.Remove(ended)
		runner := NewRunner([]string{"sh", "-c", script + `; touch "$0"`, ended}, time.Minute, 0)
		if trial, err := runner.Run(t.Context(), test); trial.Verdict != want {
			t.Errorf("%s: got %q, %v", script, trial.Verdict, err)
		}
	}
}

func TestAChildMayFinishTheOutputWhicheverFileItHolds(t *testing.T) {
	needShell(t)
	for _, script := range []string{
		"(sleep 0.05; echo 7) &",
		"exec 2>&1; (sleep 0.05; echo 7) &",
		"exec 3>&1 >/dev/null 2>&1; (sleep 0.05; echo 7 >&3) &",
	} {
		if trial, err := shell(script).Run(t.Context(), echoTest("7\n")); trial.Verdict != Passed {
			t.Errorf("%s: got %q, %v", script, trial.Verdict, err)
		}
	}
}

func TestInputIsOnlyForReadingAndOutputOnlyForWriting(t *testing.T) {
	needShell(t)
	if trial, err := shell("cat && ! echo 8 >&0 && ! cat <&1").Run(t.Context(), echoTest("7\n")); trial.Verdict != Passed {
		t.Errorf("got %q, %v", trial.Verdict, err)
	}
}

func TestReservedRoomIsAFloodOnlyIfItIsKept(t *testing.T) {
	needShell(t)
	if _, err := exec.LookPath("perl"); err != nil {
		t.Skip("needs perl")
	}
	for then, want := range map[string]Verdict{"truncate STDOUT, 2": Passed, "exit 3": Crash, "exit": WrongAnswer} {
		script := `truncate STDOUT, 50e6; syswrite STDOUT, "7\n"; select undef, undef, undef, 0.05; ` + then
		trial, err := NewRunner([]string{"perl", "-e", script}, time.Minute, 0).Run(t.Context(), echoTest("7\n"))
		if trial.Verdict != want || trial.Flooded != (want == WrongAnswer) {
			t.Errorf("%s: got %q, flooded %v, %v", then, trial.Verdict, trial.Flooded, err)
		}
	}
}

func TestAFloodIsStoppedLongBeforeTheLimitOnFiles(t *testing.T) {
	needShell(t)
	const slowFlood = "while sleep 0.01; do head -c 500000 /dev/zero; done"
	for _, script := range []string{slowFlood, "exec >/dev/stdout; " + slowFlood} {
		r := shell(script)
		r.Timeout = 20 * time.Second
		if trial, err := r.Run(t.Context(), echoTest("")); !trial.Flooded || trial.Wall >= r.Timeout {
			t.Errorf("%s: got %q after %v, %v", script, trial.Verdict, trial.Wall, err)
		}
	}
}

func TestTheStackLimitIsRaised(t *testing.T) {
	needShell(t)
	const script = `s=$(ulimit -s); test "$s" = "$(ulimit -Hs)" || test "$s" -ge 524288`
	if trial, err := shell(script).Run(t.Context(), echoTest("")); trial.Verdict != Passed {
		t.Errorf("got %s, %v", trial.Verdict, err)
	}
}

func TestAFailureIsRunAgain(t *testing.T) {
	needShell(t)
	for _, c := range []struct {
		first, later    string
		want            Verdict
		varies, retried bool
	}{
		{"sleep 60", "true", Passed, false, true},
		{"sleep 60", "echo 1", WrongAnswer, false, true},
		{"sleep 60", "sleep 60", TimeOut, false, false},
		{"echo 1", "true", WrongAnswer, true, false},
		{"exit 3", "true", Crash, true, false},
		{"exit 3", "exit 3", Crash, false, false},
	} {
		t.Run(c.first+" then "+c.later, func(t *testing.T) {
			t.Parallel()
			script := `if mkdir "$0" 2>/dev/null; then ` + c.first + "; else " + c.later + "; fi"
			r := NewRunner([]string{"sh", "-c", script, filepath.Join(t.TempDir(), "ran")}, time.Second, 0)
			got, err := r.Judge(t.Context(), echoTest(""))
			if got.Verdict != c.want || got.Varies != c.varies || got.Retried != c.retried {
				t.Errorf("got %s, varies %v, retried %v, %v", got.Verdict, got.Varies, got.Retried, err)
			}
		})
	}
}

func TestWaitingForAnOrphansPipesIsNotTheProgramsTime(t *testing.T) {
	needShell(t)
	t.Parallel()
	began := time.Now()
	trial, err := shell("cat; sleep 60 &").Run(t.Context(), echoTest("7\n"))
	if trial.Verdict != Passed || time.Since(began)-trial.Wall < childGrace {
		t.Errorf("got %s and %v, with %v of %v as wall time", trial.Verdict, err, trial.Wall, time.Since(began))
	}
}

// The shell's own account is the reference, as a busy machine changes any time.
func TestCPUTimeHasUserTime(t *testing.T) {
	needShell(t)
	trial, err := shell("i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done; times >&2").Run(t.Context(), echoTest(""))
	if err != nil {
		t.Fatal(err)
	}
	user, err := time.ParseDuration(strings.Fields(trial.Stderr[0])[0])
	if err != nil || user == 0 || trial.CPU < user {
		t.Errorf("got %v of CPU time, and the shell tells of %v: %v", trial.CPU, user, err)
	}
}
