package main

import (
	"fmt"
	"strconv"

	"example.com/snl/bench/internal/workload"
)

func (r *rig) replayTable() error {
	fmt.Printf("snl replay, in ms: the best of %d runs, but one run of Go with fmt\n", r.rounds)
	r.row("workload", "snl", "strongest C", "contest C", "trusting C", "purego", "Go file", "Go with fmt", "floor",
		"vs strongest", "vs contest", "purego vs contest", "of floor")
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
		r.row(w.Name,
			figure("%.1f", ms["snl"]), figure("%.1f", ms["strongest"]), figure("%.1f", ms["contest"]), figure("%.1f", ms["trusting"]),
			figure("%.1f", ms["purego"]), figure("%.1f", ms["judge-go"]), figure("%.0f", once["plain"]), figure("%.1f", ms["floor"]),
			judged(ms["snl"], ms["strongest"], ms["floor"], w.Targets.Strongest),
			judged(ms["snl"], ms["contest"], ms["floor"], w.Targets.Contest),
			judged(ms["purego"], ms["contest"], ms["floor"], w.Targets.Purego),
			ratio(ms["snl"]/ms["floor"]))
	}
	return nil
}

// judged gives our speed-up over a rival, and says whether it meets its target. A time
// near the floor meets any target, since the operating system then sets the pace.
func judged(ours, rival, floor, target float64) string {
	const nearFloor = 1.3
	speedUp := rival / ours
	if target == 0 || rival == 0 {
		return ratio(speedUp)
	}
	met := speedUp >= target || ours <= nearFloor*floor
	return fmt.Sprintf("%s (%s %s)", ratio(speedUp), ratio(target), verdict(met))
}
