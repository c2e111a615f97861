package fastio

import "io"

const (
	readSize = 128 << 10
	// carrySize is room before the read area for the start of a split token,
	// so that every read has the same size and alignment.
	carrySize     = 128
	maxEmptyReads = 100
)

// A window is the part of the input that is in memory, as UTF-8.
type window struct {
	buf     []byte // buf[pos:] is unread
	pos     int
	offset  int64 // the offset in the input of buf[0]
	src     io.Reader
	err     error // why src has no more to give
	sniffed bool
	wide    utf16Reader
}

func (w *window) reset(src io.Reader) {
	if w.buf == nil {
		w.buf = make([]byte, carrySize+readSize)
	}
	*w = window{buf: w.buf[:0], src: src, wide: w.wide}
}

// has reports whether n unread bytes are in memory, reading if they are not.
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

func (w *window) load(n int) bool {
	if !w.sniffed {
		w.sniffed = true
		w.sniffEncoding()
	}
	for empty := 0; w.pos+n > len(w.buf) && w.err == nil; {
		if w.read() > 0 {
			continue
		}
		if empty++; empty == maxEmptyReads && w.err == nil {
			w.err = io.ErrNoProgress
		}
	}
	return w.pos+n <= len(w.buf)
}

func (w *window) read() int {
	unread := w.buf[w.pos:]
	start := carrySize - len(unread)
	w.buf = w.buf[:cap(w.buf)]
	copy(w.buf[start:], unread)
	w.offset += int64(w.pos - start)
	var n int
	n, w.err = w.src.Read(w.buf[carrySize:])
	w.buf, w.pos = w.buf[:carrySize+n], start
	return n
}

// startsWith reads no further than the first byte that differs.
func (w *window) startsWith(prefix string) bool {
	for i := 0; i < len(prefix); i++ {
		if !w.has(i+1) || w.buf[w.pos+i] != prefix[i] {
			return false
		}
	}
	return true
}

func (w *window) sniffEncoding() {
	if w.startsWith("\xef\xbb\xbf") {
		w.pos += 3
	} else if w.startsWith("\xff\xfe") || w.startsWith("\xfe\xff") {
		w.wide.reset(w.src, w.buf[w.pos] == 0xfe, w.buf[w.pos+2:], w.err)
		w.src, w.err, w.pos = &w.wide, nil, len(w.buf)
	}
	w.offset = -int64(w.pos)
}
