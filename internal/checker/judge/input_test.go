package judge

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/snl/internal/checker/diagnosis"
)

func TestAPipedTestIsCopiedOnlyUpToTheLimit(t *testing.T) {
	const test, limit, tooLong = "1\n1 0 1\n4\n", 1000, "give it as a file"
	blankLines := func(count int) string { return strings.Repeat("\n", count) }
	for _, c := range []struct {
		name, text, want string
		leftUnread       bool
	}{
		{"at the limit", test + blankLines(limit-len(test)), "<nil>", false},
		{"one byte past it", test + blankLines(limit-len(test)+1), tooLong, false},
		{"cut in a case", "1\n1 0 1000000\n" + strings.Repeat("1\n", 1_000_000), tooLong, true},
		{"only blank lines", blankLines(2_000_000), tooLong, true},
		{"a fault in a short test", "1\n1 0 1\n9\n", "roll 9", false},
	} {
		pipe, writeEnd, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		written := make(chan error, 1)
		go func() {
			_, err := writeEnd.WriteString(c.text)
			writeEnd.Close()
			written <- err
		}()
		in, err := spool(t.Context(), diagnosis.Replay, func() (*os.File, error) { return pipe, nil }, limit)
		in.close()
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.name, err, c.want)
		}
		if writeErr := <-written; c.leftUnread && writeErr == nil {
			t.Errorf("%s: the pipe was read to its end", c.name)
		}
	}
}
