package diagnosis

import (
	"context"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/validate"
)

// firstFault returns the first way in which a test breaks the problem's statement, or nil. It
// passes over the encoding, the line ends and a missing T line, which the copies in copies.go deal with.
func (p Problem) firstFault(ctx context.Context, test trial.Test) (*validate.Fault, error) {
	isCtrlZ := runes.Predicate(func(r rune) bool { return r == ctrlZ })
	text := transform.NewReader(Decoded(test.Input(ctx)), transform.Chain(runes.Map(plainSpelling), runes.Remove(isCtrlZ)))
	result, err := p.Validate(text)
	for _, fault := range result.Faults {
		if fault.Rule != validate.OnlyLF && fault.Rule != validate.LastLF && fault.Rule != validate.CountFirst {
			return &fault, nil
		}
	}
	return nil, err
}
