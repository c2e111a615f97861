// Package solutions is for tests. It solves both problems as a contestant might,
// with any of a list of mistakes, and shares no code with the engine or with the
// models in package mistake.
package solutions

import (
	"bufio"
	"io"
	"os"
	"strconv"
	"strings"
)

// Main lets a test binary act as a solution, when its arguments are a problem
// and some mistakes. It reports whether it did.
func Main() bool {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		return false
	}
	Solve(os.Stdin, os.Stdout, os.Args[1], os.Args[2:]...)
	return true
}

// Solve answers a problem with the given mistakes. Some of them panic or hang.
func Solve(in io.Reader, out io.Writer, problem string, mistakes ...string) {
	s := solution{bufio.NewScanner(in), bufio.NewWriter(out), map[string]bool{}}
	for _, mistake := range mistakes {
		s.makes[mistake] = true
	}
	s.in.Split(bufio.ScanWords)
	if problem == "replay" {
		s.replay()
	} else {
		s.shortest()
	}
	s.out.Flush()
}

type solution struct {
	in    *bufio.Scanner
	out   *bufio.Writer
	makes map[string]bool
}

func (s solution) word() string {
	s.in.Scan()
	return s.in.Text()
}

func (s solution) number() int {
	n, _ := strconv.Atoi(s.word())
	return n
}
