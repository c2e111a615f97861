package main

import (
	"fmt"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/internal/statement"
)

// plainTable times the judge files that are written to be read.
func (r *rig) plainTable() error {
	const target = 5.0
	largest := workload.Replay{Cases: 1, FewestPlayers: statement.Players, MostPlayers: statement.Players, Rolls: statement.Rolls, Endless: true}
	if err := r.setInput(largest.Print); err != nil {
		return err
	}
	files := []command{{"plain-go"}}
	if r.hasC {
		files = append(files, command{"plain-c"})
	}
	rivals := append([]command{{"plain", "replay"}}, files...)
	if _, _, err := r.agree(rivals...); err != nil {
		return err
	}
	ms, err := r.race(r.rounds, rivals...)
	if err != nil {
		return err
	}
	fmt.Printf("The plain judge files on a million players and rolls, in ms: the best of %d runs\n", r.rounds)
	fmt.Fprintln(r.table, "file\ttime\tGo with fmt\tvs fmt\ttarget\t\t")
	for _, file := range files {
		name := file[0]
		speedUp := ms["plain"] / ms[name]
		r.row(name, figure("%.1f", ms[name]), figure("%.1f", ms["plain"]), ratio(speedUp), figure("%.1fx", target), verdict(speedUp >= target))
	}
	return nil
}
