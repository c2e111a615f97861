package main

import (
	"errors"
	"fmt"

	"example.com/snl/bench/internal/workload"
)

// sweepTable looks for cliffs, so it has sizes on both sides of each change of path.
// It prints each cell as it comes, so its columns have a fixed width.
func (r *rig) sweepTable() error {
	if !r.hasC {
		return errors.New("the sweep needs the C baseline")
	}
	rollCounts := []int{10, 100, 250, 500, 1000, 2000, 10_000, 1_000_000}
	fmt.Printf("Speed-up over the strongest C with LF / CRLF: the best of %d runs\n", r.rounds)
	fmt.Printf("%9s %-7s", "players", "rolls:")
	for _, rolls := range rollCounts {
		fmt.Printf("%11d", rolls)
	}
	fmt.Println()
	for _, players := range []int{1, 2, 4, 8, 16, 17, 32, 33, 65, 257, 1000, 1_000_000} {
		for _, endless := range []bool{false, true} {
			w := workload.Replay{FewestPlayers: players, MostPlayers: players, Endless: endless}
			if err := r.sweepRow(w, rollCounts); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *rig) sweepRow(w workload.Replay, rollCounts []int) error {
	games := "fair"
	if w.Endless {
		games = "endless"
	}
	fmt.Printf("%9d %-7s", w.MostPlayers, games)
	for _, w.Rolls = range rollCounts {
		lf, err := r.speedUp(w, "")
		if err != nil {
			return err
		}
		crlf, err := r.speedUp(w, "\r\n")
		if err != nil {
			return err
		}
		fmt.Printf("  %.1f / %.1f", lf, crlf)
	}
	fmt.Println()
	return nil
}

func (r *rig) speedUp(w workload.Replay, lineEnd string) (float64, error) {
	const traffic = 24 << 20 // bytes read and written
	w.Cases = max(1, traffic/(2*w.Rolls+30*w.MostPlayers+100))
	w.LineEnd = lineEnd
	rivals := []command{{"snl", "replay"}, {"strongest"}}
	if err := r.setInput(w.Print); err != nil {
		return 0, err
	}
	if _, _, err := r.agree(rivals...); err != nil {
		return 0, fmt.Errorf("%d players, %d rolls: %w", w.MostPlayers, w.Rolls, err)
	}
	ms, err := r.race(r.rounds, rivals...)
	return ms["strongest"] / ms["snl"], err
}
