package kernel_test

import (
	"strings"
	"testing"

	"example.com/snl/internal/kernel"
)

func TestALayoutLearnsOnlyAWholeShortGap(t *testing.T) {
	type record struct{ stride, lineEnds, tail int }
	old := record{stride: 2, lineEnds: 1, tail: 1}
	longest := strings.Repeat(" ", kernel.MaxStride-1)
	for text, want := range map[string]record{
		" 3":            {2, 0, 0},
		" \r\n3":        {4, 1, 1},
		"\n\r\t3":       {4, 2, 2},
		longest + "3":   {kernel.MaxStride, 0, 0},
		longest + " 3":  old,
		longest + "  3": old,
		"3":             old,
		"  ":            old,
		"":              old,
	} {
		var l kernel.Layout
		l.Learn([]byte("\n3"), 1, 6)
		learnt := l.Learn([]byte(text), 1, 6)
		if got := (record{l.Stride(), l.LineEnds, l.Tail}); got != want || learnt != (want != old) {
			t.Errorf("%q: got %+v and %v, want %+v", text, got, learnt, want)
		}
		if !l.IsFor(1, 6) || l.IsFor(0, 6) || l.IsFor(1, 7) {
			t.Errorf("%q: the layout is not for just the digits 1 to 6", text)
		}
	}
}
