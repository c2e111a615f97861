package trial

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// actor is a command that runs the given acts in order. A "wrap" leaves the rest to a child.
func actor(acts ...string) Runner {
	return NewRunner(append([]string{os.Args[0], "-test.run=^TestActor$", "--"}, acts...), time.Minute, 0)
}

func TestActor(t *testing.T) {
	if flag.NArg() == 0 {
		t.Skip("this is a command for the other tests")
	}
	for i, act := range flag.Args() {
		switch act {
		case "wrap":
			command := actor(flag.Args()[i+1:]...).Command
			child := exec.Command(command[0], command[1:]...)
			child.Stdin, child.Stdout = os.Stdin, os.Stdout
			child.Start()
			fmt.Fprintln(os.Stderr, child.Process.Pid)
			windows.ExitProcess(0)
		case "print":
			fmt.Println(7)
		case "flood":
			for {
				fmt.Print(strings.Repeat("7\n", 4096))
			}
		case "hang":
			time.Sleep(time.Hour)
		}
	}
	windows.ExitProcess(0)
}

func TestARunLeavesNoProcessAndNoFile(t *testing.T) {
	for acts, want := range map[string]Verdict{"wrap print": Passed, "wrap print hang": Passed, "wrap flood": WrongAnswer, "flood": WrongAnswer, "hang": TimeOut} {
		dir := t.TempDir()
		t.Setenv("TMP", dir)
		r := actor(strings.Fields(acts)...)
		if want == TimeOut {
			r.Timeout = time.Second
		}
		trial, err := r.Run(t.Context(), echoTest("7\n"))
		if left, _ := os.ReadDir(dir); trial.Verdict != want || len(left) > 0 {
			t.Errorf("%s: got %q, %v, and the files %v", acts, trial.Verdict, err, left)
		}
		if pid, err := strconv.Atoi(strings.Join(trial.Stderr, "")); err == nil && isAlive(pid) {
			t.Errorf("%s: process %d is still there", acts, pid)
		}
	}
}

func isAlive(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return false
	}
	defer windows.CloseHandle(process)
	event, _ := windows.WaitForSingleObject(process, 5000)
	return event != windows.WAIT_OBJECT_0
}

func TestABatchFileIsRunWithEitherSlashOrElseHintedAt(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("run.bat", []byte("@echo 7\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"./run.bat", `.\run.bat`} {
		if trial, err := NewRunner([]string{name}, time.Minute, 0).Run(t.Context(), echoTest("7\n")); trial.Verdict != Passed {
			t.Errorf("%s: got %q, %v, %q", name, trial.Verdict, err, trial.Stderr)
		}
	}
	if _, err := NewRunner([]string{"run"}, time.Minute, 0).Run(t.Context(), echoTest("")); !strings.HasSuffix(fmt.Sprint(err), `try -- .\run`) {
		t.Errorf("got %v", err)
	}
}
