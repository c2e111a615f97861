package difftest

import (
	"io"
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
	var values []int // stays empty for a skip
	high := []int{6, 6, 6, 6, 98}[step%5]
	if step%3 == 1 {
		n = r.SkipSmallInts(size, 1, uint8(high))
	} else {
		small := make([]uint8, size)
		n = r.SmallInts(small, 1, uint8(high))
		for _, value := range small {
			values = append(values, int(value))
		}
	}
	if n > size || n > len(want) {
		t.Fatalf("a bulk read of %d took %d, with %d tokens left", size, n, len(want))
	}
	for i, token := range want[:n] {
		value, err := (&fastio.Token{Text: []byte(token.Text)}).Int("number", 1, high)
		if err != nil || values != nil && values[i] != value {
			t.Fatalf("bulk read %d took %#v as number %d of %v: %v", step, token, i, values, err)
		}
	}
	return n
}
