package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// growingCases returns cases that each have more players than the last, which
// is the worst order for a reused buffer.
func growingCases(most int) []byte {
	var cases []naive.Case
	for _, percent := range []int{1, 12, 50, 98, 99, 100} {
		cases = append(cases, gen.EndlessCase(gen.NewRand(1), most/100*percent, 14, most))
	}
	return gen.ReplayText(cases...)
}

func (r *rig) memoryTable() error {
	if !canMeasurePeak {
		fmt.Println("Peak memory is measured only on Linux.")
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	chain := func(n int) []byte { return []byte(fmt.Sprintln(n, "S", strings.Repeat("1 ", n-2), "E")) }
	largest, tenfold := growingCases(statement.Players), growingCases(10*statement.Players)
	fmt.Println("Peak resident memory, in MiB")
	fmt.Fprintln(r.table, "command\tsize\tpeak\ttarget\t\t")
	for _, row := range []struct {
		command, size string
		input         []byte
		target        float64
	}{
		{"replay", "1,000,000 players and rolls", largest, 8},
		{"replay --json", "1,000,000 players and rolls", largest, 8},
		{"replay", "10,000,000 players and rolls", tenfold, 32},
		{"shortest", "4,999 squares", chain(statement.Squares), 8},
		{"shortest", "1,000,000 squares", chain(1_000_000), 32},
		{"odds --board -", "1 MiB of jumps", bytes.Repeat([]byte("1-2,"), 1<<20/4), 64},
	} {
		// Linux starts a child's peak from its parent's size, so a fresh copy
		// of this program, which is still small, is the parent.
		cmd := exec.Command(self, append([]string{"-peak", r.program("snl")}, strings.Fields(row.command)...)...)
		cmd.Stdin, cmd.Stderr = bytes.NewReader(row.input), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return err
		}
		kib, err := strconv.ParseFloat(string(out), 64)
		if err != nil {
			return err
		}
		fmt.Fprintf(r.table, "%s\t%s\t%.1f\t%.0f\t%s\t\n", row.command, row.size, kib/1024, row.target, verdict(kib/1024 <= row.target))
	}
	return nil
}

func printPeak(args []string) error {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	if err := cmd.Run(); err != nil {
		return err
	}
	fmt.Print(peakKiB(cmd.ProcessState))
	return nil
}
