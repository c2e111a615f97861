package diagnosis

import (
	"bytes"
	"context"

	"example.com/snl/internal/checker/trial"
)

// probe runs the program on an input that snl accepts, whatever memory it takes. The
// trial has no verdict if that could not be done.
func (p Problem) probe(ctx context.Context, r trial.Runner, input []byte) trial.Trial {
	test, err := p.Test(ctx, trial.InMemory(input))
	if err != nil {
		return trial.Trial{}
	}
	r.Memory = 0
	t, _ := r.Run(ctx, test)
	return t
}

func (p Problem) passes(ctx context.Context, r trial.Runner, input []byte) bool {
	return p.probe(ctx, r, input).Verdict == trial.Passed
}

// A prober is a mistake.Program. It runs the program once on each input that it is
// asked about. After a time-out it gives up, as more of them would take too long.
type prober struct {
	Problem
	ctx    context.Context
	runner trial.Runner
	runs   map[string]trial.Trial
	hung   bool
}

func (p *prober) run(input []byte) trial.Trial {
	input, ok := p.Adapt(input)
	if !ok || p.hung {
		return trial.Trial{}
	}
	t, known := p.runs[string(input)]
	if !known {
		t = p.probe(p.ctx, p.runner, input)
		p.runs[string(input)] = t
		p.hung = t.Verdict == trial.TimeOut
	}
	return t
}

func (p *prober) Prints(input, output []byte) bool {
	t := p.run(input)
	c, _ := trial.Compare(bytes.NewReader(t.Output), bytes.NewReader(output))
	ended := t.Verdict == trial.Passed || t.Verdict == trial.WrongAnswer && !t.Flooded
	return ended && c.Difference == nil
}

func (p *prober) Fails(input []byte) bool { return p.run(input).Verdict.IsFault() }
