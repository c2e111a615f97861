package trial

import (
	"bytes"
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

// The grandchild holds a FIFO open, so reading that ends only when it is dead.
func TestNoGrandchildOutlivesARun(t *testing.T) {
	needShell(t)
	for ending, want := range map[string]Verdict{"interrupt": "", "time-out": TimeOut, "exit": Passed} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			fifo := filepath.Join(t.TempDir(), "fifo")
			if err := exec.Command("mkfifo", fifo).Run(); err != nil {
				t.Fatal(err)
			}
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			closed := make(chan string)
			go func() {
				file, _ := os.Open(fifo)
				defer file.Close()
				if ending == "interrupt" {
					interrupt()
				}
				text, _ := io.ReadAll(file)
				closed <- string(text)
			}()
			script, timeout := `exec 3>"$0"; (sleep 60; echo survived >&3) >/dev/null 2>&1 & wait`, time.Minute
			if ending == "exit" {
				script = strings.TrimSuffix(script, " wait")
			} else if ending == "time-out" {
				timeout = time.Second
			}
			trial, err := Runner{[]string{"sh", "-c", script, fifo}, timeout, 0}.Run(ctx, echoTest(""))
			if text := <-closed; text != "" || trial.Verdict != want || (err != nil) != (want == "") {
				t.Errorf("got %q, %v, and the grandchild wrote %q", trial.Verdict, err, text)
			}
		})
	}
}

func shell(script string) Runner { return Runner{[]string{"sh", "-c", script}, time.Minute, 0} }

func TestTheInputIsARegularFileThatIsRemoved(t *testing.T) {
	needShell(t)
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	trial, err := shell("test -f /dev/stdin && cat").Run(t.Context(), echoTest("7\n"))
	if left, _ := os.ReadDir(dir); trial.Verdict != Passed || len(left) > 0 {
		t.Errorf("got %s, %v, and %v is left", trial.Verdict, err, left)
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
			r := Runner{[]string{"sh", "-c", script, filepath.Join(t.TempDir(), "ran")}, time.Second, 0}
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
	if trial.Verdict != Passed || time.Since(began)-trial.Wall < pipeGrace {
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

func TestThePeakIsTheProgramsOwn(t *testing.T) {
	if !MeasuresMemory {
		t.Skip()
	}
	ballast := bytes.Repeat([]byte{1}, 200<<20)
	small, _ := shell("true").Run(t.Context(), echoTest(""))
	large, _ := shell("dd if=/dev/zero of=/dev/null bs=120M count=1; true").Run(t.Context(), echoTest(""))
	if small.Peak <= 0 || small.Peak > 100 || large.Peak < 120 || large.Peak > 190 {
		t.Errorf("got %.1f MiB for a small program, and %.1f for one of 120", small.Peak, large.Peak)
	}
	runtime.KeepAlive(ballast)
}
