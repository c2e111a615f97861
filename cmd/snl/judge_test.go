package main

import (
	"fmt"
	"strings"
	"testing"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/judge"
	"example.com/snl/internal/checker/trial"
)

func TestOnlyATestTooLongToShowGetsTheStressCommand(t *testing.T) {
	p, _ := findProblem("shortest")
	j := judge.Judge{Runner: trial.NewRunner([]string{"./sol"}, trial.DefaultTimeout, 0)}
	for lines, want := range map[int]bool{diagnosis.WholeLines: false, diagnosis.WholeLines + 1: true} {
		squares := lines - 1
		test, err := p.testing.Test(t.Context(), trial.InMemory(fmt.Appendf(nil, "%d\nS\n%sE\n", squares, strings.Repeat("R\n", squares-2))))
		if err != nil {
			t.Fatal(err)
		}
		advice := stressAdvice(p, j, &diagnosis.Failure{Trial: trial.Trial{Test: test, Verdict: trial.WrongAnswer}})
		if strings.Contains(advice, "\n    snl stress shortest -- ./sol\n") != want {
			t.Errorf("%d lines: got %q", lines, advice)
		}
	}
}
