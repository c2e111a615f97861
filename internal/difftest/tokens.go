package difftest

import (
	"io"
	"strconv"
	"testing"

	"example.com/snl/fastio"
	"example.com/snl/internal/naive"
)

// Tokens checks that a Reader on src finds the reference's tokens of input, at
// the same places. If bulkSize is not nil, a bulk read of that many numbers
// comes before each token, in a different way each time.
func Tokens(t testing.TB, input []byte, src io.Reader, bulkSize func() int) {
	t.Helper()
	r, want := fastio.NewReader(src), naive.Tokens(input)
	for step := 0; ; step++ {
		if bulkSize != nil {
			want = want[bulk(t, r, want, bulkSize(), step):]
		}
		token, err := r.Next()
		if len(want) == 0 {
			if err != io.EOF {
				t.Fatalf("got %q, %v after the last token of %.300q", token.Text, err, input)
			}
			return
		}
		got := naive.Token{Text: string(token.Text), Line: int(token.Line), Column: int(token.Column)}
		if err != nil || got != want[0] {
			t.Fatalf("got %#v, %v; want %#v in %.300q", got, err, want[0], input)
		}
		want = want[1:]
	}
}

func bulk(t testing.TB, r *fastio.Reader, want []naive.Token, size, step int) (n int) {
	t.Helper()
	values, high, skip := make([]uint8, size), uint8(6), step%3 == 1
	if step%5 == 4 {
		high = 98
	}
	if skip {
		n = r.SkipSmallInts(size, 1, high)
	} else {
		n = r.SmallInts(values, 1, high)
	}
	if n > size || n > len(want) {
		t.Fatalf("a bulk read of %d took %d, with %d tokens left", size, n, len(want))
	}
	for i, token := range want[:n] {
		value, err := strconv.ParseUint(token.Text, 10, 8)
		if err != nil || value < 1 || uint8(value) > high || !skip && values[i] != uint8(value) {
			t.Fatalf("a bulk read up to %d took %#v as %d", high, token, values[i])
		}
	}
	return n
}
