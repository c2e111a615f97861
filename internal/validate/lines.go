package validate

import (
	"bufio"
	"io"
)

const maxLineSize = 4096

// An endingOnce reads no more once its reader has ended. After a Peek, a bufio.Reader
// forgets the end and reads again, and a terminal would then wait for another Ctrl-D.
type endingOnce struct {
	io.Reader
	err error
}

func (e *endingOnce) Read(p []byte) (n int, err error) {
	if e.err == nil {
		n, e.err = e.Reader.Read(p)
	}
	return n, e.err
}

// A lineReader splits at LF, CRLF and CR, in bounded memory.
type lineReader struct {
	src *bufio.Reader
	err error

	// The current line.
	number                  int64
	text                    []byte
	sawCR, unended, tooLong bool
}

// skipPrefix passes prefix if the input goes on with it.
func (l *lineReader) skipPrefix(prefix string) bool {
	if l.err != nil {
		return false
	}
	head, err := l.src.Peek(len(prefix))
	if err != nil && err != io.EOF {
		l.err = err
	}
	if string(head) != prefix {
		return false
	}
	l.src.Discard(len(prefix))
	return true
}

func (l *lineReader) next() bool {
	l.text, l.sawCR, l.unended, l.tooLong = l.text[:0], false, false, false
	for l.err == nil {
		var c byte
		c, l.err = l.src.ReadByte()
		switch {
		case l.err != nil:
		case c == '\r' || c == '\n':
			l.sawCR = c == '\r'
			if l.sawCR {
				l.skipPrefix("\n")
			}
			l.number++
			return true
		case len(l.text) < maxLineSize:
			l.text = append(l.text, c)
		default:
			l.tooLong = true
			l.number++
			return true
		}
	}
	l.unended = len(l.text) > 0
	if l.unended {
		l.number++
	}
	return l.unended
}
