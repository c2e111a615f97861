package fastio

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	readSize = 128 << 10
	// carrySize is room at the start of the buffer. Before a read, the bytes that are still
	// unread move there, so that every read can have the same size and alignment.
	carrySize     = 4 << 10
	maxEmptyReads = 100
)

// A window is the part of the input that is in memory, as UTF-8.
type window struct {
	buf     []byte // buf[pos:] is unread
	pos     int
	offset  int64 // the offset in the input of buf[0]
	src     source
	decoder io.Reader // reads src as UTF-8; nil for input that begins with ASCII
	started bool
	err     error // why no more input can be read
}

func (w *window) reset(src io.Reader) {
	if w.buf == nil {
		w.buf = make([]byte, carrySize+readSize)
	}
	*w = window{buf: w.buf[:0], src: source{Reader: src}}
}

// has reports whether n unread bytes are in memory, reading if they are not.
// n is at most carrySize.
func (w *window) has(n int) bool {
	return w.pos+n <= len(w.buf) || w.load(n)
}

// failure returns the read error, unless it is only the end of the input.
func (w *window) failure() error {
	if w.err == io.EOF {
		return nil
	}
	return w.err
}

// load reads until n unread bytes are in memory, or the input ends. If the compiler inlined
// load into has, as a profile might suggest, has would be too large to be inlined itself.
//
//go:noinline
func (w *window) load(n int) bool {
	for w.pos+n > len(w.buf) && w.err == nil {
		unread := w.buf[w.pos:]
		start := carrySize - len(unread)
		w.buf = w.buf[:cap(w.buf)]
		copy(w.buf[start:], unread)
		w.offset += int64(w.pos - start)
		var size int
		size, w.err = w.read(w.buf[carrySize:])
		w.buf, w.pos = w.buf[:carrySize+size], start
	}
	return w.pos+n <= len(w.buf)
}

// read passes the input through a text decoder if the input may begin with a byte-order
// mark. That decoder is slow, so input that begins with ASCII is read directly.
func (w *window) read(dst []byte) (int, error) {
	if w.decoder != nil {
		return w.decoder.Read(dst)
	}
	n, err := w.src.Read(dst)
	first := !w.started
	w.started = true
	if !first || n == 0 || dst[0] < utf8.RuneSelf {
		return n, err
	}
	rest := w.src
	whole := io.MultiReader(bytes.NewReader(bytes.Clone(dst[:n])), bufio.NewReaderSize(&rest, readSize))
	w.decoder = transform.NewReader(whole, unicode.BOMOverride(transform.Nop))
	return w.decoder.Read(dst)
}

// startsWith reports whether the input at w.pos+ahead begins with text. It reads no
// further than the first byte that differs.
func (w *window) startsWith(ahead int, text string) bool {
	for i := range len(text) {
		if !w.has(ahead+i+1) || w.buf[w.pos+ahead+i] != text[i] {
			return false
		}
	}
	return true
}

// A source wraps a reader, so that every read gives bytes or an error. After an error,
// every later read gives the same error.
type source struct {
	io.Reader
	err error
}

func (s *source) Read(p []byte) (n int, err error) {
	for tries := 0; n == 0 && s.err == nil; tries++ {
		if tries == maxEmptyReads {
			s.err = io.ErrNoProgress
			break
		}
		n, s.err = s.Reader.Read(p)
	}
	return n, s.err
}
