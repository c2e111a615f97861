package fastio

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"example.com/snl/internal/show/prose"
)

const (
	maxTitles    = 16
	maxTitleSize = 4096
	fence        = "```"
)

// SkipTitles skips Markdown fences and up to 16 lines, such as "Sample Input",
// that begin with #, two letters, or a letter outside ASCII. Call it before the
// first token. It refuses a title with a number after a colon or an equals sign,
// because that number is data, unless the title is a # comment.
func (r *Reader) SkipTitles() error {
	for titles := 0; ; titles++ {
		r.skipSeparators()
		if err := r.skipFences(); err != nil {
			return err
		}
		comment := r.startsWith(0, "#")
		if !comment && !r.atWord() {
			return nil
		}
		if titles == maxTitles {
			return r.place().Refuse(ErrLimit, fmt.Sprintf("past the limit of %d title lines", maxTitles))
		}
		if err := r.skipLine(!comment); err != nil {
			return err
		}
	}
}

// SkipFences skips the lines that begin with three backticks, and reports whether
// any came next. Call it after the last token that is wanted.
func (r *Reader) SkipFences() (skipped bool, err error) {
	r.skipBlanks()
	if !r.atLineEnd() {
		return false, nil
	}
	r.skipSeparators()
	skipped = r.startsWith(0, fence)
	return skipped, r.skipFences()
}

func (r *Reader) skipFences() error {
	for r.startsWith(0, fence) {
		if err := r.skipLine(false); err != nil {
			return err
		}
		r.skipSeparators()
	}
	return nil
}

// atWord reports whether a title begins here. One ASCII letter alone may be a square, such as S.
func (r *Reader) atWord() bool {
	first := r.runeAt(0)
	if !unicode.IsLetter(first) {
		return false
	}
	return first > unicode.MaxASCII || unicode.In(r.runeAt(1), unicode.Letter, unicode.Mark)
}

func (r *Reader) runeAt(ahead int) rune {
	for size := 1; r.has(ahead + size); size++ {
		if text := r.buf[r.pos+ahead:][:size]; utf8.FullRune(text) {
			char, _ := utf8.DecodeRune(text)
			return char
		}
	}
	return utf8.RuneError
}

func (r *Reader) skipLine(refuseData bool) error {
	start := r.place()
	for r.has(1) && !r.atLineEnd() {
		char := r.runeAt(0)
		_, size := utf8.DecodeRune(r.buf[r.pos:])
		r.pos += size
		if refuseData && (char == ':' || char == '：' || char == '=') {
			r.skipBlanks()
			if r.atNumber() {
				return r.place().Refuse(ErrSyntax, "this title holds a number; the number belongs on its own line")
			}
		}
		if r.place().Column-1 > maxTitleSize {
			return start.Refuse(ErrLimit, fmt.Sprintf("past the limit of %s bytes a title line", prose.Grouped(maxTitleSize)))
		}
	}
	return nil
}

func (r *Reader) atNumber() bool {
	const longestSign = 3
	digits, _ := cutSign(r.Peek(longestSign + 1))
	return len(digits) > 0 && isDigit(digits[0])
}
