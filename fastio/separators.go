package fastio

import (
	"unicode/utf8"

	"example.com/snl/internal/kernel"
)

// isPlain marks the bytes that are always part of a token. A byte outside ASCII is not
// plain, because it may begin a no-break space.
var isPlain = func() (plain [256]bool) {
	for c := range byte(utf8.RuneSelf) {
		plain[c] = !kernel.IsSeparator(c) && c != kernel.CtrlZ
	}
	return plain
}()

// noBreakSize returns the size of the no-break space that starts at r.pos+ahead, or 0 if
// none does. It loads more input only to complete the character there.
func (r *Reader) noBreakSize(ahead int) int {
	for {
		text := r.buf[r.pos+ahead:]
		if len(text) >= utf8.UTFMax || utf8.FullRune(text) || !r.has(ahead+len(text)+1) {
			return kernel.NoBreakSize(r.buf[r.pos+ahead:])
		}
	}
}

// tokenSize returns the size of the token at the cursor, or maxTokenSize+1 if it is longer.
func (r *Reader) tokenSize() (size int) {
	for ; size <= maxTokenSize && r.has(size+1); size++ {
		if c := r.buf[r.pos+size]; !isPlain[c] && (c < utf8.RuneSelf || r.noBreakSize(size) > 0) {
			break
		}
	}
	return size
}

func (r *Reader) atLineEnd() bool {
	return r.has(1) && kernel.Separators[r.buf[r.pos]] == kernel.LineEnd
}

func (r *Reader) skipBlanks() {
	for r.has(1) {
		size := kernel.Blanks(r.buf[r.pos:])
		if size == 0 && r.buf[r.pos] >= utf8.RuneSelf {
			size = r.noBreakSize(0)
		}
		if size == 0 {
			return
		}
		r.pos += size
	}
}

func (r *Reader) skipLineEnd() {
	size := 1
	if r.buf[r.pos] == '\r' && r.startsWith(1, "\n") {
		size = 2
	}
	r.pass(stretch{size: size, lineEnds: 1})
}

func (r *Reader) skipSeparators() {
	for r.has(1) && !isPlain[r.buf[r.pos]] {
		r.skipBlanks()
		if !r.atLineEnd() {
			return
		}
		r.skipLineEnd()
	}
}
