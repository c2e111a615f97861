package main

import (
	"fmt"
	"io"
	"strconv"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/statement"
)

// startUpTarget is the most time for a board of the judge's size, over that of
// an empty Go program. C starts faster than any Go program, so it is no target there.
const startUpTarget = 1.8

func (r *rig) shortestTable() error {
	const smallRepeats = 20
	fmt.Printf("snl shortest, in ms: the best of %d runs, or of %d on the small boards\n", r.rounds, smallRepeats*r.rounds)
	r.row("board", "squares", "snl", "purego", "Go with fmt", "C", "empty Go", "snl vs C", "of empty", "target", "")
	for _, size := range workload.TrackSizes {
		for _, w := range workload.Tracks {
			small, rounds := size <= statement.Squares, r.rounds
			if small {
				rounds *= smallRepeats
			}
			ms, err := r.raceShortest(gen.ShortestText(w.Squares(size)), rounds)
			if err != nil {
				return fmt.Errorf("%s: %w", w.Name, err)
			}
			speedUp, ofEmpty := ms["shortest-c"]/ms["snl"], ms["snl"]/ms["empty"]
			target, result := fmt.Sprintf("%.1fx C", w.Target), "-"
			if small {
				target, result = fmt.Sprintf("%.1fx empty", startUpTarget), verdict(ofEmpty <= startUpTarget)
			} else if r.hasC {
				result = verdict(speedUp >= w.Target)
			}
			r.row(w.Name, strconv.Itoa(size),
				figure("%.2f", ms["snl"]), figure("%.2f", ms["purego"]), figure("%.2f", ms["plain"]),
				figure("%.2f", ms["shortest-c"]), figure("%.2f", ms["empty"]),
				ratio(speedUp), ratio(ofEmpty), target, result)
		}
	}
	return nil
}

func (r *rig) raceShortest(input []byte, rounds int) (map[string]float64, error) {
	rivals := []command{{"snl", "shortest"}, {"purego", "shortest"}, {"plain", "shortest"}}
	if r.hasC {
		rivals = append(rivals, command{"shortest-c"})
	}
	if err := r.setInput(writing(input)); err != nil {
		return nil, err
	}
	if _, _, err := r.agree(rivals...); err != nil {
		return nil, err
	}
	return r.race(rounds, append(rivals, command{"empty"})...)
}

func writing(text []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	}
}
