package stress

import (
	"math"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/statement"
)

// openingRuns is how many small inputs come before the large ones.
const openingRuns = 42

// A plan is the shape and size of one run's input.
type plan struct {
	shape string
	size  gen.Size
	large bool
}

var (
	smallReplays = []string{gen.Random, "overshoot", "ladder-win", "mid-round", "cases", "no-winner", "idle", "edges", "full-board"}
	smallTracks  = []string{gen.Random, "end-first", "backward", "loops", "dead-ends", "impossible", "longest"}
)

// largeReplays cover the rest of the valid range, the quicker ones first.
func largeReplays(r *gen.Rand) []plan {
	return []plan{
		{shape: "no-winner", size: gen.Size{Rolls: r.Between(10_000, 30_000), Players: r.Between(1, 8)}},
		{shape: "idle", size: gen.Size{Players: r.Between(33_000, 70_000), Rolls: r.Between(1000, 30_000)}},
		{shape: "late-win", size: gen.Size{Rolls: r.Between(70_000, 200_000)}},
		{shape: "many-cases"},
		{shape: "mid-round", size: gen.Size{Cases: 1, Players: r.Between(1000, 20_000), Rolls: r.Between(300_000, 600_000)}},
		{shape: "no-winner", size: gen.Size{Players: 3, Rolls: statement.Rolls}},
		{shape: "late-win"},
		{shape: "large-first"},
		{shape: gen.Max},
	}
}

func largeTracks(r *gen.Rand) []plan {
	return []plan{
		{shape: "loops", size: gen.Size{Squares: r.Between(1000, 3000)}},
		{shape: "impossible", size: gen.Size{Squares: statement.Squares}},
		{shape: "end-first", size: gen.Size{Squares: statement.Squares}},
		{shape: "longest", size: gen.Size{Squares: statement.Squares}},
		{shape: gen.Max},
	}
}

// schedule returns the plan of each run, which counts from 0. A few dozen small
// inputs come first, since a small failure is the quickest to find and to shrink.
// Then come the large ones, and then the small shapes again, growing. With few
// runs, up to half are large.
func schedule(small []string, large []plan, runs int) func(run int) plan {
	large = large[max(0, len(large)-(runs+1)/2):]
	opening := min(openingRuns, runs-len(large))
	return func(run int) plan {
		const smallest, openingDoublings, doublings = 8, 3, 10
		growth := openingDoublings * float64(run) / openingRuns
		if run >= opening+len(large) {
			growth = doublings * math.Pow(float64(run)/float64(runs), 2)
		} else if run >= opening {
			p := large[run-opening]
			p.large = true
			return p
		}
		return plan{shape: small[run%len(small)], size: gen.Size{Scale: int(smallest * math.Exp2(growth))}}
	}
}
