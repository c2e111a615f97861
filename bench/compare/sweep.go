package main

import (
	"errors"
	"fmt"

	"example.com/snl/bench/internal/workload"
)

// sweepTable looks for cliffs, so it has sizes on both sides of each change of path.
func (r *rig) sweepTable() error {
	if !r.hasC {
		return errors.New("the sweep needs the C baseline")
	}
	const target = 1.3
	rollCounts := []int{10, 100, 250, 500, 1000, 2000, 10_000, 1_000_000}
	fmt.Printf("Speed-up over tuned C with LF / CRLF, every roll played: the best of %d runs\n", r.rounds)
	fmt.Fprint(r.table, "players \\ rolls\t")
	for _, rolls := range rollCounts {
		fmt.Fprintf(r.table, "%d\t", rolls)
	}
	met := true
	for _, players := range []int{1, 2, 4, 5, 16, 17, 32, 33, 64, 65, 257, 1000, 30_000, 1_000_000} {
		fmt.Fprintf(r.table, "\n%d\t", players)
		for _, rolls := range rollCounts {
			lf, err := r.speedUp(players, rolls, "")
			if err != nil {
				return err
			}
			crlf, err := r.speedUp(players, rolls, "\r\n")
			if err != nil {
				return err
			}
			fmt.Fprintf(r.table, "%.1f / %.1f\t", lf, crlf)
			met = met && min(lf, crlf) >= target
		}
	}
	fmt.Fprintf(r.table, "\nThe target of %.1fx in every cell: %s\n", target, verdict(met))
	return nil
}

func (r *rig) speedUp(players, rolls int, lineEnd string) (float64, error) {
	const traffic = 40 << 20 // bytes read and written
	cases := max(1, traffic/(2*rolls+30*players+100))
	w := workload.Replay{Cases: cases, FewestPlayers: players, MostPlayers: players, Rolls: rolls, Endless: true, LineEnd: lineEnd}
	rivals := []command{{"snl", "replay"}, {"tuned"}}
	if err := r.setInput(w.Print); err != nil {
		return 0, err
	}
	if _, _, err := r.agree(rivals...); err != nil {
		return 0, fmt.Errorf("%d players, %d rolls: %w", players, rolls, err)
	}
	ms, err := r.race(r.rounds, rivals...)
	return ms["tuned"] / ms["snl"], err
}
