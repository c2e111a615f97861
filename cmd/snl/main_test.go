package main

import (
	"compress/gzip"
	"errors"
	"io"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/snl/internal/checker/trial"
)

func TestMain(m *testing.M) {
	trial.ActAsLauncher() // testscript would not know that name
	testscript.Main(m, map[string]func(){"snl": main})
}

func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               func(env *testscript.Env) error { env.Setenv("TESTDATA", testdata); return nil },
		Condition:           machineHas,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus, "gunzip": gunzip},
	})
}

// machineHas gives the script conditions [hang-up-ignored], as under nohup, and
// [interrupt-ignored], as in a shell's background. snl then rightly ignores it too.
// [setpriv] holds if a script can take away snl's right to end another user's process.
func machineHas(condition string) (bool, error) {
	switch condition {
	case "setpriv":
		return exec.Command("setpriv", "--bounding-set", "-kill", "setpriv", "--reuid=65534", "true").Run() == nil, nil
	case "hang-up-ignored":
		return signal.Ignored(syscall.SIGHUP), nil
	case "interrupt-ignored":
		return signal.Ignored(syscall.SIGINT), nil
	}
	return false, errors.New("unknown condition " + condition)
}

// wantStatus is the script command "status N PROGRAM ARGUMENT...".
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// gunzip is the script command "gunzip FILE", which prints the file's content.
func gunzip(ts *testscript.TestScript, _ bool, args []string) {
	content, err := gzip.NewReader(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	_, err = io.Copy(ts.Stdout(), content)
	ts.Check(err)
}
