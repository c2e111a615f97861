package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"text/tabwriter"
	"time"
)

// A rig is a folder of built programs, with one input file and one output file.
type rig struct {
	dir    string
	rounds int
	hasC   bool
	table  *tabwriter.Writer
}

// A command is the name of a built program, and its arguments.
type command []string

func (r *rig) path(name string) string    { return filepath.Join(r.dir, name) }
func (r *rig) program(name string) string { return r.path(name + ".exe") }

func (r *rig) build() error {
	builds := [][]string{
		{"go", "build", "-o", r.program("snl"), "./cmd/snl"},
		{"go", "build", "-o", r.program("purego"), "-tags", "purego", "./cmd/snl"},
		{"go", "build", "-o", r.program("judge-go"), "./internal/submission/files/replay-go"},
		{"go", "build", "-o", r.program("plain-go"), "./internal/submission/files/replay-plain-go"},
	}
	for _, name := range []string{"plain", "floor", "empty"} {
		builds = append(builds, []string{"go", "build", "-o", r.program(name), "./bench/baselines/" + name})
	}
	if _, err := exec.LookPath("cc"); err != nil {
		fmt.Println("There is no C compiler (cc), so the C programs are skipped.")
	} else {
		r.hasC = true
		builds = append(builds,
			[]string{"cc", "-O3", "-march=native", "-o", r.program("strongest"), "internal/submission/files/replay-c/main.c"},
			[]string{"cc", "-O3", "-march=native", "-o", r.program("contest"), "bench/baselines/c/contest.c"},
			[]string{"cc", "-O3", "-march=native", "-o", r.program("trusting"), "bench/baselines/c/trusting.c"},
			[]string{"cc", "-O3", "-march=native", "-o", r.program("shortest-c"), "bench/baselines/c/shortest.c"},
			[]string{"cc", "-O2", "-ansi", "-o", r.program("plain-c"), "internal/submission/files/replay-plain-c/main.c"})
	}
	for _, args := range builds {
		if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", args, err, out)
		}
	}
	return nil
}

func (r *rig) setInput(write func(io.Writer) error) error {
	file, err := os.Create(r.path("in"))
	if err != nil {
		return err
	}
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	return file.Sync() // or the write-back would run during the timing
}

// run returns the wall time of one run, in milliseconds.
func (r *rig) run(c command) (float64, error) {
	in, err := os.Open(r.path("in"))
	if err != nil {
		return 0, err
	}
	defer in.Close()
	os.Remove(r.path("out"))
	out, err := os.Create(r.path("out"))
	if err != nil {
		return 0, err
	}
	defer out.Close()
	cmd := exec.Command(r.program(c[0]), c[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, fmt.Errorf("%v: %w", c, err)
	}
	return time.Since(start).Seconds() * 1000, nil
}

// agree runs each command once, and returns the size of their common output
// and the times by program.
func (r *rig) agree(commands ...command) (size int, times map[string]float64, err error) {
	var first [sha256.Size]byte
	times = map[string]float64{}
	for i, c := range commands {
		times[c[0]], err = r.run(c)
		if err != nil {
			return 0, nil, err
		}
		out, err := os.ReadFile(r.path("out"))
		if err != nil {
			return 0, nil, err
		}
		if digest := sha256.Sum256(out); i == 0 {
			first, size = digest, len(out)
		} else if digest != first {
			return 0, nil, fmt.Errorf("%v and %v print different answers", commands[0], c)
		}
	}
	return size, times, nil
}

// race returns each program's best time. They take turns, so noise is shared.
func (r *rig) race(rounds int, commands ...command) (map[string]float64, error) {
	best := map[string]float64{}
	for _, c := range commands {
		best[c[0]] = math.Inf(1)
	}
	for range rounds {
		for _, c := range commands {
			ms, err := r.run(c)
			if err != nil {
				return nil, err
			}
			best[c[0]] = min(best[c[0]], ms)
		}
	}
	return best, nil
}
