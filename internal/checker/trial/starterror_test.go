//go:build unix

package trial

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/snl/internal/show/prose"
)

// These scripts print "ran", and then their arguments.
const (
	onlyBash   = "[[ -n x ]] && echo ran \"$@\"\n"
	bashScript = "#!/usr/bin/env bash\n" + onlyBash
)

// A startCase is a command that cannot start, in a folder that has one file.
type startCase struct {
	command       []string
	file, content string
	mode          os.FileMode
	want          string // the hint
}

// check compares the hint, and leaves the test in the case's folder.
func (c startCase) check(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, c.file, c.content, c.mode)
	_, err := NewRunner(c.command, time.Minute, 0).Run(t.Context(), echoTest(""))
	failed, ok := errors.AsType[*StartError](err)
	if !ok {
		t.Fatalf("%q: got %v", c.command, err)
	}
	if prose.Printable(failed.Error()) != failed.Error() {
		t.Errorf("%q: the message %q would be printed in quotes, and its command with it", c.command, failed)
	}
	_, rest, _ := strings.Cut(failed.Error(), prose.Printable(failed.Cause.Error()))
	if got := strings.TrimPrefix(rest, "; "); got != c.want {
		t.Errorf("%q: got %q, want %q", c.command, got, c.want)
	}
}

func writeFile(t *testing.T, name, content string, mode os.FileMode) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), mode)); err != nil {
		t.Fatal(err)
	}
}

// useSmallPath leaves on the PATH only a few tools, and stand-ins for Python that print "ran".
func useSmallPath(t *testing.T) {
	bin := t.TempDir()
	for _, tool := range []string{"sh", "bash", "chmod", "cat"} {
		path, err := exec.LookPath(tool)
		if err != nil {
			t.Skip("needs", tool)
		}
		if err := os.Symlink(path, filepath.Join(bin, tool)); err != nil {
			t.Fatal(err)
		}
	}
	for _, python := range []string{"python3", "py"} {
		writeFile(t, filepath.Join(bin, python), "#!/bin/sh\nshift\necho ran \"$@\"\n", 0o755)
	}
	t.Setenv("PATH", bin)
}

func TestAHintWorksWhenItIsPasted(t *testing.T) {
	echo, err := os.ReadFile("/bin/echo")
	if err != nil {
		t.Skip(err)
	}
	useSmallPath(t)
	const noShell = "no shell reads the command"
	const viaShell = noShell + "; if it needs one, try -- sh -c "
	for _, c := range []startCase{
		{[]string{"echo", "ran"}, "echo", string(echo), 0o755, "try -- ./echo ran"},
		{[]string{"run", "a b"}, "run", bashScript, 0o755, "try -- ./run 'a b'"},
		{[]string{"my run"}, "my run", bashScript, 0o755, "try -- './my run'"},

		{[]string{"./run.sh"}, "run.sh", bashScript, 0o644, "try -- bash ./run.sh"},
		{[]string{"my run.sh"}, "my run.sh", onlyBash, 0o644, "try -- bash 'my run.sh'"},
		{[]string{"./run.sh"}, "run.sh", "#!/no/shell\n" + onlyBash, 0o755, "try -- bash ./run.sh"},
		{[]string{"SOL.PY"}, "SOL.PY", "", 0o644, "try -- python3 SOL.PY"},
		{[]string{"./sol.py"}, "sol.py", "#!/usr/bin/env -S A=1 python3\n", 0o644, "try -- python3 ./sol.py"},
		{[]string{"dos.py", "x"}, "dos.py", "#!/usr/bin/env python3\r\n", 0o644, "try -- python3 dos.py x"},

		{[]string{"bash run", "x"}, "run", onlyBash, 0o644, noShell + ", so leave out the quotes: -- bash run x"},
		{[]string{"sol.py x"}, "sol.py", "", 0o644, "try -- python3 sol.py x"},
		{[]string{"cd dir && ./sol"}, "dir/sol", bashScript, 0o755, viaShell + "'cd dir && ./sol'"},
		{[]string{"./sol || true"}, "sol", bashScript, 0o755, viaShell + "'./sol || true'"},
		{[]string{"cd dir; ./sol"}, "dir/sol", bashScript, 0o755, viaShell + "'cd dir; ./sol'"},
		{[]string{"$PWD/sol"}, "sol", bashScript, 0o755, viaShell + "'$PWD/sol'"},
		{[]string{"DEBUG=0 ./sol", "x"}, "sol", bashScript, 0o755, viaShell + "'DEBUG=0 ./sol x'"},
		{[]string{`bash "my run"`}, "my run", onlyBash, 0o644, viaShell + `'bash "my run"'`},
	} {
		c.check(t)
		_, pasted, _ := strings.Cut(c.want, "-- ")
		if output, err := exec.Command("sh", "-c", pasted).Output(); !strings.HasPrefix(string(output), "ran") {
			t.Errorf("%s printed %q, %v", pasted, output, err)
		}
	}
}

func TestThePastedChmodMakesAProgramStart(t *testing.T) {
	const chmod = "chmod +x './my run'"
	startCase{[]string{"my run"}, "my run", bashScript, 0o644, "the file is not executable; if it is a program, run " + chmod}.check(t)
	if output, err := exec.Command("sh", "-c", chmod+" && './my run'").Output(); string(output) != "ran\n" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestNoCommandIsSuggestedThatWouldFail(t *testing.T) {
	useSmallPath(t)
	const crlf = "the script has CRLF line ends; save it with LF line ends"
	const redirection = "leave out the redirection or pipe, since snl gives the input and reads the output itself"
	const java = "give the java command that runs it, such as java -cp . Main or java -jar sol.jar"
	for _, c := range []startCase{
		{[]string{"./run.sh"}, "run.sh", "#!/bin/sh\r\n./sol\r\n", 0o755, crlf},
		{[]string{"run.sh"}, "run.sh", "./sol\r\n", 0o644, crlf},
		{[]string{"run"}, "run", "#!/bin/sh\r\n./sol\r\n", 0o755, crlf},
		{[]string{"./run"}, "run", "#!/no/shell -x\n", 0o755, `check the file's first line, "#!/no/shell -x"`},
		{[]string{"sol.rb"}, "sol.rb", "", 0o644, "it may need ruby, which is not on the PATH"},
		{[]string{"sol.cpp"}, "sol.cpp", "int main() {}\r\n", 0o755, "that looks like source code; compile it, and give the command that runs the result"},
		{[]string{"./sol < in.txt"}, "sol", bashScript, 0o755, redirection},
		{[]string{"cd . && ./sol>out.txt"}, "sol", bashScript, 0o755, redirection},
		{[]string{"cat in.txt | ./sol"}, "sol", bashScript, 0o755, redirection},
		{[]string{"./sol|cat || true"}, "sol", bashScript, 0o755, redirection},
		{[]string{"Main.class"}, "Main.class", "\xca\xfe\xba\xbe", 0o644, java},
		{[]string{"./sol.JAR"}, "sol.JAR", "PK", 0o755, java},
		{[]string{"./notes"}, "notes", "some text\r\n", 0o755, ""},
		{[]string{"my tests/sol"}, "my tests/sol.txt", "", 0o644, ""},
		{[]string{"tests (old)/sol"}, "tests (old)/sol.txt", "", 0o644, ""},
		{[]string{"pyhton3 sol.py"}, "sol.py", "", 0o644, ""},
	} {
		c.check(t)
	}
}

func TestAHintLeavesAGapForAWordWithALineEnd(t *testing.T) {
	useSmallPath(t)
	const quoted, viaShell = ", quoted for your shell, ", "no shell reads the command; if it needs one, "
	for _, c := range []startCase{
		{[]string{"run", "x", "a\nb"}, "run", bashScript, 0o755, "with word 3 of your command in place of WORD3" + quoted + "try -- ./run x WORD3"},
		{[]string{"a\nb"}, "a\nb", bashScript, 0o755, "with the program's full path in place of PROGRAM" + quoted + "try -- PROGRAM"},
		{[]string{"./a\nb.py"}, "a\nb.py", "", 0o644, "with the script's path in place of SCRIPT" + quoted + "try -- python3 SCRIPT"},
		{[]string{"cd . && ./sol", "a\nb"}, "sol", "", 0o644, viaShell + "with your whole command as one word in place of LINE" + quoted + "try -- sh -c LINE"},
	} {
		c.check(t)
	}
}

func TestAHintIsForItsSystem(t *testing.T) {
	useSmallPath(t)
	t.Chdir(t.TempDir())
	writeFile(t, "my sol.py", "#!/usr/bin/env python3\n", 0o666)
	writeFile(t, "notes", "#!/bin/sh\n", 0o666)
	for program, want := range map[string]string{
		"my sol.py":     `try -- py "my sol.py"`,
		"cd dir && sol": "no shell reads the command",
		"notes":         "",
	} {
		if got := hint("windows", []string{program}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
