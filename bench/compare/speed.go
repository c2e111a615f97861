package main

import (
	"fmt"
	"io"
	"strconv"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/internal/gen"
)

// figure formats a value, or a dash for the 0 of a program that did not run.
func figure(format string, value float64) string {
	if value == 0 {
		return "-"
	}
	return fmt.Sprintf(format, value)
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func (r *rig) replayTable() error {
	fmt.Printf("snl replay, in ms: the best of %d runs, but one run of plain Go\n", r.rounds)
	fmt.Fprintln(r.table, "workload\tsnl\tpurego\tGo file\tC file\tplain Go\ttuned C\tfloor\tsnl vs C\tpurego vs C\tof floor\ttarget\t\t")
	for _, w := range workload.Replays {
		if err := r.setInput(w.Print); err != nil {
			return err
		}
		rivals := []command{{"snl", "replay"}, {"purego", "replay"}, {"judge-go"}}
		if r.hasC {
			rivals = append(rivals, command{"judge-c"}, command{"tuned"})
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
		speedUp, ofFloor, result := ms["tuned"]/ms["snl"], ms["snl"]/ms["floor"], "-"
		if r.hasC {
			result = verdict(speedUp >= w.Target || ofFloor <= 1.3)
		}
		fmt.Fprintf(r.table, "%s\t%.1f\t%.1f\t%.1f\t%s\t%s\t%s\t%.1f\t%s\t%s\t%.2fx\t%.1fx\t%s\t\n",
			w.Name, ms["snl"], ms["purego"], ms["judge-go"], figure("%.1f", ms["judge-c"]), figure("%.0f", once["plain"]), figure("%.1f", ms["tuned"]), ms["floor"],
			figure("%.2fx", speedUp), figure("%.2fx", ms["tuned"]/ms["purego"]), ofFloor, w.Target, result)
	}
	return nil
}

func (r *rig) shortestTable() error {
	const target = 1.8
	rounds := 20 * r.rounds
	fmt.Printf("snl shortest on 4,999 squares, in ms: the best of %d runs\n", rounds)
	fmt.Fprintln(r.table, "board\tsnl\tplain Go\tempty Go\tof empty\ttarget\t\t")
	for _, w := range workload.Tracks() {
		rivals := []command{{"snl", "shortest"}, {"plain", "shortest"}}
		if err := r.setInput(writing(gen.ShortestText(w.Squares))); err != nil {
			return err
		}
		if _, _, err := r.agree(rivals...); err != nil {
			return fmt.Errorf("%s: %w", w.Name, err)
		}
		ms, err := r.race(rounds, append(rivals, command{"empty"})...)
		if err != nil {
			return err
		}
		ratio := ms["snl"] / ms["empty"]
		fmt.Fprintf(r.table, "%s\t%.2f\t%.2f\t%.2f\t%.2fx\t%.1fx\t%s\t\n", w.Name, ms["snl"], ms["plain"], ms["empty"], ratio, target, verdict(ratio <= target))
	}
	return nil
}

func writing(text []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	}
}
