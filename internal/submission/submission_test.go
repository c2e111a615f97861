package submission

import (
	"bytes"
	"cmp"
	"context"
	"go/format"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/difftest"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

var engines = map[string]func(io.Reader, io.Writer) error{"replay": uva.Run, "shortest": codingame.Run}

// build compiles a submission alone in an empty folder, and returns the program.
func build(t *testing.T, problem, lang string, compiler ...string) string {
	t.Helper()
	source, err := Source(problem, lang)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main."+lang), source, 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(compiler[0], append(compiler[1:], "-o", "judged.exe", "main."+lang)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=", "GOROOT=", "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil || len(out) > 0 {
		t.Fatalf("%v: %v\n%s", compiler, err, out)
	}
	return filepath.Join(dir, "judged.exe")
}

// run fails the test unless the program exits with 0. Its deadline only turns
// a hang into a failure.
func run(t *testing.T, program string, stdin io.Reader) []byte {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program)
	cmd.Stdin, cmd.Stderr = stdin, &stderr
	cmd.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0") // it needs ptrace, and nothing is allocated
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return bytes.ReplaceAll(out, []byte("\r\n"), []byte("\n")) // C on Windows
}

// judgeInputs returns the testdata and every shape, the maximum size among them.
func judgeInputs(t *testing.T, problem string) [][]byte {
	names, _ := filepath.Glob("../../testdata/" + problem + "/*.in")
	if len(names) == 0 {
		t.Fatal("no testdata")
	}
	var inputs [][]byte
	for _, name := range names {
		input, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, input, bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")))
	}
	if problem == "shortest" {
		for seed, shape := range gen.ShortestShapes() {
			track, _ := gen.Shortest(shape.Name, uint64(seed), gen.Size{Scale: 900})
			inputs = append(inputs, gen.ShortestText(track))
		}
		return inputs
	}
	for seed, shape := range gen.ReplayShapes() {
		g, _ := gen.NewReplay(shape.Name, uint64(seed), gen.Size{Scale: 200_000})
		inputs = append(inputs, gen.ReplayText(g.All()...))
	}
	long := gen.ReplayText(gen.EndlessCase(gen.NewRand(1), 3, 9, 100_000))
	return append(inputs, long, bytes.ReplaceAll(long, []byte("\n"), []byte("\r\n")))
}

func agreesWithEngine(t *testing.T, problem, program string, inputs ...[]byte) {
	t.Helper()
	for _, input := range inputs {
		var want bytes.Buffer
		if err := engines[problem](bytes.NewReader(input), &want); err != nil {
			t.Fatal(err)
		}
		difftest.SameText(t, run(t, program, bytes.NewReader(input)), want.Bytes())
	}
}

// SNL_JUDGE_GO names another go command to build with. CI sets it to Go 1.18.
func TestGoSubmissions(t *testing.T) {
	for problem := range engines {
		t.Run(problem, func(t *testing.T) {
			t.Parallel()
			source, _ := Source(problem, "go")
			if formatted, _ := format.Source(source); len(source) >= 40_000 || !bytes.Equal(source, formatted) {
				t.Errorf("the file has %d bytes; it must have under 40,000 and be gofmt-clean", len(source))
			}
			program := build(t, problem, "go", cmp.Or(os.Getenv("SNL_JUDGE_GO"), "go"), "build")
			inputs := judgeInputs(t, problem)
			agreesWithEngine(t, problem, program, inputs...)
			for _, form := range difftest.Forms {
				agreesWithEngine(t, problem, program, form.Save(inputs[0]))
			}

			want := run(t, program, bytes.NewReader(inputs[0]))
			for _, after := range []string{"", "anything at all"} {
				r, w, err := os.Pipe()
				if err != nil {
					t.Fatal(err)
				}
				defer r.Close()
				defer w.Close()
				w.WriteString(string(inputs[0]) + after)
				difftest.SameText(t, run(t, program, r), want)
			}
		})
	}
}

func compiler(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("no %s compiler, so the C submission is not checked", name)
	}
	return path
}

func TestCSubmission(t *testing.T) {
	for name, flags := range map[string]string{
		"ansi":      "cc -O2 -ansi -pedantic -Wall -Wextra",
		"c++":       "c++ -O2 -x c++ -std=c++11 -pedantic -Wall -Wextra",
		"sanitized": "cc -O1 -ansi -g -fsanitize=address,undefined -fno-sanitize-recover=all",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			command := strings.Fields(flags)
			command[0] = compiler(t, command[0])
			program := build(t, "replay", "c", command...)
			agreesWithEngine(t, "replay", program, judgeInputs(t, "replay")...)
			survivesBrokenData(t, program)
		})
	}
}

func survivesBrokenData(t *testing.T, program string) {
	for input, want := range map[string]string{
		"2/0 1 2/2 9/1/1/1 0 1/3":           "4",
		"1/1 0 1/99999999999999999999999":   "100",
		"1/2 0 4/0/9/-50/-2":                "1 8",
		"1/2 4 2/0 7/101 7/-3 7/100 7/1/99": "2 100",
		"1/2 2 2/2 -40/3 700/1/2":           "1 100",
		"5/2 0 9/4":                         "5 1",
		"2000000000/1 2000000000 7/2":       "1",
		"3/1 0":                             "",
		"":                                  "",
		"-1/1 0 0":                          "",
		"1/-4 -4 -4":                        "",
	} {
		var got []string
		for line := range strings.Lines(string(run(t, program, bytes.NewReader(difftest.Lines(input))))) {
			got = append(got, strings.TrimSuffix(strings.Fields(line)[5], "."))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got positions %v, want %s", input, got, want)
		}
	}
	r := gen.NewRand(1)
	whole := gen.ReplayText(gen.FairCase(r, 2, 3, 6), naive.Case{Players: 1})
	for range 40 {
		broken := bytes.Clone(whole[:r.Between(1, len(whole))])
		broken[r.Between(0, len(broken)-1)] = "-09 x\xff"[r.Between(0, 5)]
		run(t, program, bytes.NewReader(broken))
	}
}
