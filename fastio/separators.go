package fastio

import (
	"unicode/utf8"

	"example.com/snl/internal/kernel"
)

// isPlain holds the bytes that can only be part of a token.
var isPlain = func() (plain [256]bool) {
	for c := range byte(utf8.RuneSelf) {
		plain[c] = !kernel.IsSeparator(c) && c != kernel.CtrlZ
	}
	return plain
}()

// blankSize returns the size of the blank that is ahead bytes past the cursor,
// or 0 if there is none. Its first byte must be in memory.
func (r *Reader) blankSize(ahead int) int {
	c := r.buf[r.pos+ahead]
	if kernel.Separators[c] == kernel.Blank {
		return 1
	}
	if c >= utf8.RuneSelf {
		for _, space := range kernel.NoBreakSpaces {
			if r.startsWith(ahead, space) {
				return len(space)
			}
		}
	}
	return 0
}

func (r *Reader) endsToken(ahead int) bool {
	c := r.buf[r.pos+ahead]
	return !isPlain[c] && (c < utf8.RuneSelf || r.blankSize(ahead) > 0)
}

func (r *Reader) atLineEnd() bool {
	return r.has(1) && kernel.Separators[r.buf[r.pos]] == kernel.LineEnd
}

func (r *Reader) skipBlanks() {
	for r.has(1) {
		size := r.blankSize(0)
		if size == 0 {
			return
		}
		r.pos += size
	}
}

func (r *Reader) skipLineEnd() {
	size := 1
	if r.startsWith(0, "\r\n") {
		size = 2
	}
	r.pass(stretch{size: size, lineEnds: 1})
}

func (r *Reader) skipSeparators() {
	r.skipBlanks()
	for r.atLineEnd() {
		r.skipLineEnd()
		r.skipBlanks()
	}
}

// oneGapAhead returns the next two bytes, or zeros if they are not in memory. Most
// tokens follow one separator, and Next is quickest if that is still unread.
func (r *Reader) oneGapAhead() (gap, next byte) {
	if src := r.buf[r.pos:]; len(src) >= 2 {
		return src[0], src[1]
	}
	return 0, 0
}
