package main

import (
	"errors"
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
	fmt.Fprintln(r.table, "workload\tsnl\tpurego\tplain Go\ttuned C\tfloor\tsnl vs C\tpurego vs C\tof floor\ttarget\t\t")
	for _, w := range workload.Replays {
		if err := r.setInput(w.Print); err != nil {
			return err
		}
		rivals := []command{{"snl", "replay"}, {"purego", "replay"}}
		if r.hasC {
			rivals = append(rivals, command{"tuned"})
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
		fmt.Fprintf(r.table, "%s\t%.1f\t%.1f\t%s\t%s\t%.1f\t%s\t%s\t%.2fx\t%.1fx\t%s\t\n",
			w.Name, ms["snl"], ms["purego"], figure("%.0f", once["plain"]), figure("%.1f", ms["tuned"]), ms["floor"],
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

// sweepTable looks for cliffs, so it has sizes on both sides of each change of path.
func (r *rig) sweepTable() error {
	if !r.hasC {
		return errors.New("the sweep needs the C baseline")
	}
	const traffic = 40 << 20 // bytes read and written for each entry
	rollCounts := []int{10, 100, 1000, 10_000, 100_000, 1_000_000}
	fmt.Printf("Speed-up over tuned C, with every roll played: the best of %d runs\n", r.rounds)
	fmt.Fprint(r.table, "players \\ rolls\t")
	for _, rolls := range rollCounts {
		fmt.Fprintf(r.table, "%d\t", rolls)
	}
	for _, players := range []int{1, 2, 4, 5, 16, 32, 33, 100, 1000, 30_000, 1_000_000} {
		fmt.Fprintf(r.table, "\n%d\t", players)
		for _, rolls := range rollCounts {
			cases := max(1, traffic/(2*rolls+30*players+100))
			w := workload.Replay{Cases: cases, FewestPlayers: players, MostPlayers: players, Rolls: rolls, Endless: true}
			rivals := []command{{"snl", "replay"}, {"tuned"}}
			if err := r.setInput(w.Print); err != nil {
				return err
			}
			if _, _, err := r.agree(rivals...); err != nil {
				return fmt.Errorf("%d players, %d rolls: %w", players, rolls, err)
			}
			ms, err := r.race(r.rounds, rivals...)
			if err != nil {
				return err
			}
			fmt.Fprintf(r.table, "%.1fx\t", ms["tuned"]/ms["snl"])
		}
	}
	fmt.Fprintln(r.table)
	return nil
}
