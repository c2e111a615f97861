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

func TestFirstDifference(t *testing.T) {
	for got, want := range map[string]Difference{
		"1\n2\n":           {},
		"1 \t\r\n2\r\n\n ": {},
		"1\n2":             {},
		" 1\n2\n":          {1, `" 1"`, `"1"`},
		"1\n\n2\n":         {2, `""`, `"2"`},
		"1\n":              {2, "the end of the output", `"2"`},
		"1\n2\n3\n":        {3, `"3"`, "the end of the output"},
	} {
		if d := FirstDifference([]byte(got), []byte("1\n2\n")); d == nil && want.Line != 0 || d != nil && *d != want {
			t.Errorf("%q: got %v, want %v", got, d, want)
		}
	}
}

func needShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
}

func TestEndlessOutputIsCappedAndStopped(t *testing.T) {
	needShell(t)
	trial, err := shell("yes | head -c 99999 >&2; yes").Run(t.Context(), Test{Answer: []byte("y\n")})
	if err != nil || trial.Verdict != WrongAnswer || !trial.Flooded || trial.Difference.Line != 2 || len(trial.Stderr) != keptStderr {
		t.Errorf("got %s, flooded %v, %d bytes of stderr, %v", trial.Verdict, trial.Flooded, len(trial.Stderr), err)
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
				timeout = 2 * time.Second
			}
			trial, err := Runner{[]string{"sh", "-c", script, fifo}, timeout}.Run(ctx, Test{})
			if text := <-closed; text != "" || trial.Verdict != want || (err != nil) != (want == "") {
				t.Errorf("got %q, %v, and the grandchild wrote %q", trial.Verdict, err, text)
			}
		})
	}
}

func shell(script string) Runner { return Runner{[]string{"sh", "-c", script}, time.Minute} }

func TestTheInputIsARegularFileThatIsRemoved(t *testing.T) {
	needShell(t)
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	trial, err := shell("test -f /dev/stdin && cat").Run(t.Context(), Test{[]byte("7\n"), []byte("7\n")})
	if left, _ := os.ReadDir(dir); trial.Verdict != Passed || len(left) > 0 {
		t.Errorf("got %s, %v, and %v is left", trial.Verdict, err, left)
	}
}

func TestTheStackLimitIsRaised(t *testing.T) {
	needShell(t)
	const script = `s=$(ulimit -s); test "$s" = "$(ulimit -Hs)" || test "$s" -ge 524288`
	if trial, err := shell(script).Run(t.Context(), Test{}); trial.Verdict != Passed {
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
			r := Runner{[]string{"sh", "-c", script, filepath.Join(t.TempDir(), "ran")}, 2 * time.Second}
			got, err := r.Judge(t.Context(), Test{})
			if got.Verdict != c.want || got.Varies != c.varies || got.Retried != c.retried {
				t.Errorf("got %s, varies %v, retried %v, %v", got.Verdict, got.Varies, got.Retried, err)
			}
		})
	}
}
