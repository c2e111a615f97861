package fastio_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
)

func TestWriterAgreesWithFmt(t *testing.T) {
	var got, want bytes.Buffer
	r, w := gen.NewRand(1), fastio.NewWriter(&got)
	for i := range 300 {
		text := strings.Repeat(string(rune('a'+i%26)), r.Between(0, 3*fastio.MaxReserve))
		number := int64(r.Uint64()) >> r.Between(0, 63)
		w.Text(text)
		w.Int(number)
		w.Write([]byte(text))
		w.Int(math.MinInt64)
		fmt.Fprintf(&want, "%s%d%s%d", text, number, text, int64(math.MinInt64))
		if r.OneIn(50) {
			w.Flush()
		}
	}
	if err := w.Flush(); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("wrote %d bytes, %v; want %d as fmt writes them", got.Len(), err, want.Len())
	}
}

type failing struct {
	err   error
	calls int
}

func (f *failing) Write([]byte) (int, error) {
	f.calls++
	return 1, f.err
}

func TestWriterKeepsItsFirstErrorUntilReset(t *testing.T) {
	full := errors.New("disk full")
	for cause, want := range map[error]error{full: full, nil: io.ErrShortWrite} {
		dst := &failing{err: cause}
		w := fastio.NewWriter(dst)
		w.Text(strings.Repeat("x", 1<<20))
		if _, err := w.Write([]byte("more")); err != want || w.Flush() != want || w.Err() != want || dst.calls != 1 {
			t.Errorf("got %v after %d writes, want %v after 1", err, dst.calls, want)
		}
		var out bytes.Buffer
		w.Reset(&out)
		if w.Text("ok"); w.Flush() != nil || out.String() != "ok" {
			t.Errorf("after Reset: got %q, %v", &out, w.Err())
		}
	}
}

func TestAFlushOfNothingWritesNothing(t *testing.T) {
	dst := new(failing)
	if err := fastio.NewWriter(dst).Flush(); err != nil || dst.calls > 0 {
		t.Errorf("got %v after %d writes", err, dst.calls)
	}
}
