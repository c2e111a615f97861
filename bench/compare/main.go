// Command compare times snl and its baselines as whole processes, from a file
// to a file. It checks every output before it times anything, and fails only
// for a wrong output: a missed target is marked, since timings are noisy.
//
// Run it from the repository's root, with any of the arguments replay,
// plain, shortest, memory and sweep.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 9, "timed runs of each program; the fastest counts")
	peak := flag.Bool("peak", false, "run the arguments as a command, and print its peak memory in KiB")
	flag.Parse()
	var err error
	if *peak {
		err = printPeak(flag.Args())
	} else {
		err = compare(flag.Args(), max(*rounds, 1))
	}
	if err != nil {
		log.Fatal("compare: ", err)
	}
}

func compare(names []string, rounds int) error {
	dir, err := os.MkdirTemp("", "snl-compare")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	r := &rig{dir: dir, rounds: rounds, table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)}
	tables := map[string]func() error{"replay": r.replayTable, "plain": r.plainTable, "shortest": r.shortestTable, "memory": r.memoryTable, "sweep": r.sweepTable}
	if err := r.build(); err != nil {
		return err
	}
	for _, name := range names {
		if tables[name] == nil {
			return fmt.Errorf("no table is called %q", name)
		}
		if err := tables[name](); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		r.table.Flush()
		fmt.Println()
	}
	return nil
}
