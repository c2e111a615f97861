package submission

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/snl/internal/testkit/difftest"
)

// compilers returns the commands that judges build a language with, by name.
// SNL_JUDGE_GO names an older go command; CI sets it to Go 1.18.
func compilers(lang string) map[string][]string {
	if lang == "c" {
		return map[string][]string{
			"ansi":      strings.Fields("cc -O2 -ansi -pedantic -Wall -Wextra"),
			"c++":       strings.Fields("c++ -O2 -x c++ -std=c++11 -pedantic -Wall -Wextra"),
			"sanitized": strings.Fields("cc -O1 -ansi -g -fsanitize=address,undefined -fno-sanitize-recover=all"),
		}
	}
	// A gccgo program reads its library's debug data at each start, unless it has none.
	commands := map[string][]string{"go": {"go", "build"}, "gccgo": {"gccgo", "-static", "-Wl,-S"}}
	if old := os.Getenv("SNL_JUDGE_GO"); old != "" {
		commands["old go"] = []string{old, "build"}
	}
	return commands
}

// A file is one of the judge files.
type file struct {
	problem, lang string
	plain         bool
}

func (f file) source(t *testing.T) []byte {
	t.Helper()
	source, err := Source(f.problem, f.lang, f.plain)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// eachBuild checks the program that each compiler makes of a judge file.
func eachBuild(t *testing.T, f file, check func(t *testing.T, program string)) {
	for name, compiler := range compilers(f.lang) {
		t.Run(name, func(t *testing.T) {
			if name != "go" && name != "ansi" {
				difftest.Long(t)
			}
			t.Parallel()
			check(t, build(t, f, compiler))
		})
	}
}

// build compiles a judge file alone in an empty folder, and returns the program.
func build(t *testing.T, f file, compiler []string) string {
	t.Helper()
	if _, err := exec.LookPath(compiler[0]); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main."+f.lang), f.source(t), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(compiler[0], append(compiler[1:], "-o", "judged.exe", "main."+f.lang)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=", "GOROOT=", "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil || len(out) > 0 {
		t.Fatalf("%v: %v\n%s", compiler, err, out)
	}
	return filepath.Join(dir, "judged.exe")
}

// run fails the test unless the program exits with 0. Its deadline only turns
// a hang into a failure.
func run(t *testing.T, program string, stdin *os.File, stdout io.Writer) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, &stderr
	cmd.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0") // it needs ptrace, and nothing is allocated
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
}

// inFile puts input in a regular file, so that reads end at the buffer's edges.
func inFile(t *testing.T, program string, input []byte) *os.File {
	t.Helper()
	if err := os.WriteFile(program+".in", input, 0o644); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(program + ".in")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}

func answer(t *testing.T, program string, input []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	run(t, program, inFile(t, program, input), &out)
	return out.Bytes()
}

// answerOnOpenPipe never gives the program an end of input.
func answerOnOpenPipe(t *testing.T, program string, input []byte) []byte {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	w.Write(input)
	var out bytes.Buffer
	run(t, program, r, &out)
	return out.Bytes()
}
