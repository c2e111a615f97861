package judge

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snl/internal/checker/diagnosis"
)

func TestAPipedTestIsCopiedOnlyUpToTheLimit(t *testing.T) {
	const test, limit, tooLong = "1\n1 0 1\n4\n", 1000, "give it as a file"
	blankLines := func(count int) string { return strings.Repeat("\n", count) }
	for _, c := range []struct{ name, text, want string }{
		{"at the limit", test + blankLines(limit-len(test)), "<nil>"},
		{"one byte past it", test + blankLines(limit-len(test)+1), tooLong},
		{"only blank lines", blankLines(1000 * limit), tooLong},
		{"cut in a case", "1\n1 0 1000\n" + strings.Repeat("1\n", 1000), tooLong},
		{"a fault in a short test", "1\n1 0 1\n9\n", "roll 9"},
	} {
		name := filepath.Join(t.TempDir(), "pipe")
		if err := os.WriteFile(name, []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		var copied strings.Builder
		check := func(text io.Reader) error { return diagnosis.Replay.Check(io.TeeReader(text, &copied)) }
		in, err := spool(t.Context(), name, check, limit)
		in.close()
		if !strings.Contains(fmt.Sprint(err), c.want) || copied.Len() > limit+1 {
			t.Errorf("%s: got %v after %d bytes, want %s", c.name, err, copied.Len(), c.want)
		}
	}
}
