package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/snl/fastio"
	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/suite"
	"example.com/snl/internal/checker/trial"
)

// A Test is a named input with snl's answer, or with the reason why it is bad.
type Test struct {
	Name string
	trial.Test
	Bad error
}

// Suite yields the tests of a suite that the solution's form allows.
func Suite(p diagnosis.Problem, tests []suite.Test) iter.Seq[Test] {
	return func(yield func(Test) bool) {
		for _, t := range tests {
			input, ok := p.Adapt(t.Input())
			if !ok {
				continue
			}
			test, err := p.Test(input)
			if !yield(Test{t.Name, test, err}) {
				return
			}
		}
	}
}

// Files yields each path that is a file, and the files named *.in below each
// that is a folder. It fails at once if a path does not exist.
func Files(p diagnosis.Problem, paths []string) (iter.Seq[Test], error) {
	folders := map[string]bool{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		folders[path] = info.IsDir()
	}
	return func(yield func(Test) bool) {
		for _, path := range paths {
			if folders[path] && !search(p, path, yield) || !folders[path] && !yield(load(p, path)) {
				return
			}
		}
	}, nil
}

func search(p diagnosis.Problem, dir string, yield func(Test) bool) (more bool) {
	more = true
	// The separator makes the walk follow dir if it is a link.
	filepath.WalkDir(dir+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			more = yield(Test{Name: name, Bad: err})
		} else if !entry.IsDir() && strings.HasSuffix(name, ".in") {
			more = yield(load(p, name))
		}
		if !more {
			return fs.SkipAll
		}
		return nil
	})
	return more
}

func load(p diagnosis.Problem, name string) Test {
	input, err := os.ReadFile(name)
	if err != nil {
		return Test{Name: name, Bad: err}
	}
	test, err := p.Test(input)
	if _, refused := errors.AsType[*fastio.InputError](err); refused {
		return Test{Name: name, Bad: fmt.Errorf("%s:%w", name, err)}
	}
	base := strings.TrimSuffix(name, filepath.Ext(name))
	for _, answers := range []string{base + ".ans", base + ".out"} {
		if err == nil && answers != name {
			err = checkAnswer(answers, test.Answer)
		}
	}
	return Test{name, test, err}
}

// checkAnswer compares a file, if there is one, with snl's answer.
func checkAnswer(name string, want []byte) error {
	saved, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	saved, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if d := trial.FirstDifference(saved, want); d != nil {
		return fmt.Errorf("%s:%d: has %s, but snl's answer has %s", name, d.Line, d.Got, d.Want)
	}
	return err
}
