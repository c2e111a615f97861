package main

import (
	"fmt"
	"strconv"

	"example.com/snl/bench/internal/workload"
)

func (r *rig) replayTable() error {
	fmt.Printf("snl replay, in ms: the best of %d runs, but one run of Go with fmt\n", r.rounds)
	r.row("workload", "snl", "strongest C", "contest C", "trusting C", "purego", "Go file", "Go with fmt", "floor",
		"vs strongest", "vs contest", "purego vs contest", "of floor", "target", "")
	for _, w := range workload.Replays {
		if err := r.setInput(w.Print); err != nil {
			return err
		}
		rivals := []command{{"snl", "replay"}, {"purego", "replay"}, {"judge-go"}}
		if r.hasC {
			rivals = append(rivals, command{"strongest"}, command{"contest"})
		}
		if r.hasC && w.LineEnd == "" {
			rivals = append(rivals, command{"trusting"})
		}
		checked := rivals
		if w.LineEnd != workload.Cells { // fmt does not take semicolons
			checked = append([]command{{"plain", "replay"}}, rivals...)
		}
		size, once, err := r.agree(checked...)
		if err != nil {
			return fmt.Errorf("%s: %w", w.Name, err)
		}
		ms, err := r.race(r.rounds, append(rivals, command{"floor", strconv.Itoa(size)})...)
		if err != nil {
			return err
		}
		speedUp, ofFloor, result := ms["strongest"]/ms["snl"], ms["snl"]/ms["floor"], "-"
		if r.hasC {
			result = verdict(speedUp >= w.Target || ofFloor <= 1.3)
		}
		r.row(w.Name,
			figure("%.1f", ms["snl"]), figure("%.1f", ms["strongest"]), figure("%.1f", ms["contest"]), figure("%.1f", ms["trusting"]),
			figure("%.1f", ms["purego"]), figure("%.1f", ms["judge-go"]), figure("%.0f", once["plain"]), figure("%.1f", ms["floor"]),
			ratio(speedUp), ratio(ms["contest"]/ms["snl"]), ratio(ms["contest"]/ms["purego"]),
			ratio(ofFloor), figure("%.2fx", w.Target), result)
	}
	return nil
}
