package fastio

import (
	"io"
	"strconv"
)

const (
	writeSize = 128 << 10

	// MaxReserve is the most that Writer.Reserve gives at once.
	MaxReserve = 8 << 10
)

// A Writer buffers output. After a write fails it drops everything, and Write,
// Flush and Err return that error. Call Reset on a zero Writer before you use it.
//
// Except for a Flush, every write is one block of the same size. So a file grows
// by whole pages, which costs the operating system least.
type Writer struct {
	buf []byte // shorter than writeSize between calls
	dst io.Writer
	err error
}

// NewWriter returns a Writer that writes to dst.
func NewWriter(dst io.Writer) *Writer {
	w := new(Writer)
	w.Reset(dst)
	return w
}

// Reset discards unwritten output and any error and writes to dst, keeping the buffer.
func (w *Writer) Reset(dst io.Writer) {
	if w.buf == nil {
		w.buf = make([]byte, writeSize+MaxReserve)
	}
	*w = Writer{buf: w.buf[:0], dst: dst}
}

// Reserve returns MaxReserve bytes of the buffer, with arbitrary contents, to format
// into. They are valid until the next call on the Writer, which should be Commit.
func (w *Writer) Reserve() *[MaxReserve]byte {
	return (*[MaxReserve]byte)(w.buf[len(w.buf) : len(w.buf)+MaxReserve])
}

// Commit adds the first n reserved bytes to the output. Like a slice
// expression, it panics if n is not from 0 to MaxReserve.
func (w *Writer) Commit(n int) {
	w.buf = w.buf[:len(w.buf)+len(w.Reserve()[:n])]
	if len(w.buf) >= writeSize {
		w.send(writeSize)
	}
}

// Write implements io.Writer.
func (w *Writer) Write(p []byte) (written int, err error) {
	for written < len(p) && w.err == nil {
		n := copy(w.Reserve()[:], p[written:])
		w.Commit(n)
		written += n
	}
	return written, w.err
}

// Text writes s.
func (w *Writer) Text(s string) {
	for len(s) > 0 {
		n := copy(w.Reserve()[:], s)
		w.Commit(n)
		s = s[n:]
	}
}

// Int writes n in decimal.
func (w *Writer) Int(n int64) {
	w.Commit(len(strconv.AppendInt(w.Reserve()[:0], n, 10)))
}

// Flush writes out whatever is buffered.
func (w *Writer) Flush() error {
	if len(w.buf) > 0 {
		w.send(len(w.buf))
	}
	return w.err
}

// Err returns the error of the first write that failed.
func (w *Writer) Err() error { return w.err }

func (w *Writer) send(size int) {
	if w.err == nil {
		var n int
		n, w.err = w.dst.Write(w.buf[:size])
		if n < size && w.err == nil {
			w.err = io.ErrShortWrite
		}
	}
	w.buf = w.buf[:copy(w.buf, w.buf[size:])]
}
