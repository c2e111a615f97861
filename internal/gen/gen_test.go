package gen

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// lastMove returns the square and the roll of the move that won.
func lastMove(c naive.Case, o naive.Outcome) (from, roll int) {
	roll = int(c.Rolls[o.Played-1])
	c.Rolls = c.Rolls[:o.Played-1]
	return int(c.Play().Positions[o.Winner-1]), roll
}

func keepsReplayPromise(shape string, c naive.Case) bool {
	o := c.Play()
	switch shape {
	case "no-winner", Max:
		return o.Winner == 0
	case "late-win":
		return o.Winner != 0 && o.Played >= len(c.Rolls)/2 && o.Played < len(c.Rolls)
	case "edges":
		return slices.ContainsFunc(c.Jumps, func(j naive.Jump) bool { return j.From == 99 || j.To == 1 || j.To == 100 })
	case "idle":
		return c.Players > len(c.Rolls)
	case "mid-round":
		return o.Winner != 0 && o.Winner < c.Players && o.Played < len(c.Rolls)
	case "overshoot", "ladder-win":
		if o.Winner == 0 {
			return false
		}
		from, roll := lastMove(c, o)
		return from+roll != 100 && from+roll > 100 == (shape == "overshoot")
	}
	return true
}

func TestReplayShapesKeepTheirPromiseAndSize(t *testing.T) {
	r := NewRand(1)
	sometimes := func(most int) int { return r.Between(0, 1) * r.Between(1, most) }
	for _, shape := range ReplayShapes() {
		made := 0
		for seed := range uint64(150) {
			size := Size{Cases: sometimes(3), Players: sometimes(12), Jumps: sometimes(statement.Jumps), Rolls: sometimes(40), Scale: r.Between(0, 300)}
			if shape.Name == Max {
				size.Players, size.Rolls = r.Between(1, 9), r.Between(1, 900)
			}
			switch shape.Name {
			case "late-win":
				size.Rolls = r.Between(3000, 6000)
			case "many-cases":
				size.Cases = r.Between(1, 20)
			case "large-first":
				size.Players, size.Rolls = r.Between(1, 9), r.Between(1, 900)
			}
			g, err := NewReplay(shape.Name, seed, size)
			if err != nil {
				continue
			}
			made++
			for _, c := range g.All() {
				got := []int{g.Cases, c.Players, len(c.Jumps), len(c.Rolls)}
				fits := slices.EqualFunc(got, []int{size.Cases, size.Players, size.Jumps, size.Rolls},
					func(got, want int) bool { return got > 0 && (want == 0 || got == want) })
				if !fits || !keepsReplayPromise(shape.Name, c) {
					t.Fatalf("%s, seed %d, size %+v: got %v", shape.Name, seed, size, c)
				}
			}
		}
		if made < 100 {
			t.Errorf("%s: only %d sizes were accepted", shape.Name, made)
		}
	}
}

func keepsShortestPromise(shape string, track naive.Track) bool {
	best, start, end := track.Best(), track.Find('S'), track.Find('E')
	firstThrowReaches := func(wanted func(square int) bool) bool {
		return slices.ContainsFunc(track.Turns(start), func(turn naive.Turn) bool {
			return track[turn.To-1].Letter == 0 && wanted(turn.To)
		})
	}
	switch shape {
	case "end-first":
		return best != nil && end < start
	case "backward":
		return best != nil && start < end && best[len(best)-1].From > end
	case "impossible":
		return best == nil
	case "longest":
		return len(best) == len(track)-1
	case Max:
		return len(best) >= len(track)/12 && best != nil
	case "dead-ends":
		return firstThrowReaches(func(square int) bool { return track[square-1].Number == 0 || track.Turns(square) == nil })
	case "loops":
		return firstThrowReaches(func(square int) bool {
			at := square
			for i := 0; i < len(track) && track[at-1].Letter == 0 && track.Turns(at) != nil; i++ {
				if at = track.Turns(at)[0].To; at == square {
					return i > 0
				}
			}
			return false
		})
	}
	return true
}

func TestShortestShapesKeepTheirPromiseAndSize(t *testing.T) {
	for _, shape := range shortestShapes {
		for seed := range 200 {
			squares := shape.fewest + seed/4
			if seed == 0 {
				squares = statement.Squares
			}
			track, err := Shortest(shape.Name, uint64(seed), Size{Squares: squares})
			if err != nil || len(track) != squares || !keepsShortestPromise(shape.Name, track) {
				t.Fatalf("%s, seed %d: got %v, %v", shape.Name, seed, track, err)
			}
		}
	}
}

func TestSizesThatCannotBeValid(t *testing.T) {
	replay := func(shape string, size Size) error { _, err := NewReplay(shape, 1, size); return err }
	shortest := func(shape string, size Size) error { _, err := Shortest(shape, 1, size); return err }
	for want, err := range map[string]error{
		"the shapes are random, overshoot":     replay("big", Size{}),
		"jumps must be from 1 to 50":           replay(Random, Size{Jumps: 51}),
		"players must be from 1 to 1000000":    replay(Random, Size{Players: statement.Players + 1}),
		"rolls must be from 1 to 1000000":      replay(Random, Size{Rolls: -1}),
		"with 5 players, rolls must be from 6": replay("overshoot", Size{Players: 5, Rolls: 5}),
		"players must be from 1 to 999999":     replay("overshoot", Size{Players: statement.Players}),
		"players must be from 2":               replay("mid-round", Size{Players: 1}),
		"rolls must be from 1 to 2":            replay("idle", Size{Players: 3, Rolls: 3}),
		"no number of squares":                 replay(Random, Size{Squares: 3}),
		"squares must be from 2 to 4999":       shortest(Random, Size{Squares: 5000}),
		"squares must be from 9":               shortest("backward", Size{Squares: 8}),
		"no cases, players":                    shortest(Random, Size{Players: 2}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Users keep seeds in place of files, so these digests may never change.
func TestSeedsKeepTheirMeaning(t *testing.T) {
	digests := map[string]string{
		"replay random":       "bb31e590b5ac",
		"replay overshoot":    "d3485d6b4102",
		"replay ladder-win":   "00631d8f8cdf",
		"replay mid-round":    "3a3a40c55b28",
		"replay cases":        "09a2f7dcd3e0",
		"replay no-winner":    "23f75e70fc3f",
		"replay idle":         "d8fc91f8ed23",
		"replay max":          "e0ebb834db58",
		"replay edges":        "2c4801df1dc4",
		"replay full-board":   "76263d143f58",
		"replay late-win":     "664bf28ebd22",
		"replay many-cases":   "7960fe518a15",
		"replay large-first":  "9de2b7b419c6",
		"shortest random":     "5d84949750db",
		"shortest end-first":  "0f9dbd0d3ff7",
		"shortest backward":   "51aab2393b28",
		"shortest loops":      "4d4260eb18d1",
		"shortest dead-ends":  "a65fd40f66b2",
		"shortest impossible": "8f4d19042829",
		"shortest longest":    "c896c2cee8ab",
		"shortest max":        "f5aa8ccd6d2c",
	}
	check := func(name string, write func(out *bytes.Buffer, seed uint64)) {
		var out bytes.Buffer
		for seed := range uint64(3) {
			write(&out, seed)
		}
		if got := fmt.Sprintf("%.6x", sha256.Sum256(out.Bytes())); got != digests[name] {
			t.Errorf("%s: digest %s, want %s", name, got, digests[name])
		}
	}
	for _, shape := range ReplayShapes() {
		check("replay "+shape.Name, func(out *bytes.Buffer, seed uint64) {
			g, _ := NewReplay(shape.Name, seed, Size{})
			g.Print(out)
		})
	}
	for _, shape := range ShortestShapes() {
		check("shortest "+shape.Name, func(out *bytes.Buffer, seed uint64) {
			track, _ := Shortest(shape.Name, seed, Size{})
			out.Write(ShortestText(track))
		})
	}
}
