package judge

import (
	"context"
	"errors"
	"fmt"
	"os"

	"golang.org/x/exp/slices"

	"example.com/snl/fastio"
	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/suite"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/testfiles"
)

// A Source is a test that has not been read yet.
type Source struct {
	Name string
	// Answers are the files that must agree with snl.
	Answers []string
	open    func(context.Context) (input, error)
}

// errLeftOut is for a test of the suite that the solution's form does not allow.
var errLeftOut = errors.New("left out")

// Suite returns the sources of a suite's tests.
func Suite(p diagnosis.Problem, entries []suite.Entry) (sources []Source) {
	for _, entry := range entries {
		open := func(context.Context) (input, error) {
			text, ok := p.Adapt(entry.Input())
			if !ok {
				return input{}, errLeftOut
			}
			return input{SectionReader: trial.InMemory(text)}, nil
		}
		sources = append(sources, Source{Name: entry.Name, open: open})
	}
	return sources
}

// Files returns the sources that paths stand for. It fails if one does not exist, or has no tests.
func Files(p diagnosis.Problem, paths []string) (sources []Source, err error) {
	for _, path := range paths {
		if _, err := testfiles.Stat(path); err != nil && path != testfiles.Stdin {
			return nil, err
		}
	}
	files, err := testfiles.Find(paths)
	if err != nil {
		return nil, err
	}
	answers := map[string][]string{}
	for _, file := range files {
		answers[file.Name] = testfiles.Answers(file.Name)
	}
	for _, file := range withoutBrokenAnswers(files, answers) {
		open := func(ctx context.Context) (input, error) {
			if file.Err != nil {
				return input{}, file.Err
			}
			return openFile(ctx, p, file.Name)
		}
		sources = append(sources, Source{Name: file.Name, Answers: answers[file.Name], open: open})
	}
	return sources, nil
}

// withoutBrokenAnswers drops the broken links that are an input's answer. They
// make that test bad, and should not count twice. answers has each file's answers, by its name.
func withoutBrokenAnswers(files []testfiles.File, answers map[string][]string) []testfiles.File {
	isAnswer := map[string]bool{}
	for _, file := range files {
		for _, answer := range answers[file.Name] {
			isAnswer[answer] = isAnswer[answer] || file.Err == nil
		}
	}
	return slices.DeleteFunc(files, func(file testfiles.File) bool { return file.Err != nil && isAnswer[file.Name] })
}

// check returns the test of an open source, or the reason why it is bad.
func (s Source) check(ctx context.Context, p diagnosis.Problem, in input) (trial.Test, error) {
	test, err := p.Test(ctx, in.SectionReader)
	for _, name := range s.Answers {
		if err == nil {
			err = orInterrupt(ctx, func() error { return checkAnswer(ctx, name, test) })
		}
	}
	return test, err
}

// withName puts the source's name before the line and column of a refusal.
func (s Source) withName(err error) error {
	if _, refused := errors.AsType[*fastio.InputError](err); refused {
		return fmt.Errorf("%s:%w", s.Name, err)
	}
	return err
}

func checkAnswer(ctx context.Context, name string, test trial.Test) error {
	if _, err := testfiles.Stat(name); err != nil { // which names a broken link as such
		return err
	}
	saved, err := os.Open(name)
	if err != nil {
		return err
	}
	defer saved.Close()
	c, err := test.Compare(ctx, diagnosis.Decoded(saved))
	if d := c.Difference; d != nil && err == nil {
		return fmt.Errorf("%s:%d: has %s, but snl's answer has %s", name, d.Line, d.Got, d.Want)
	}
	return err
}
