package fastio

import "fmt"

const (
	maxTitles    = 16
	maxTitleSize = 4096
)

// SkipTitles skips up to 16 lines, such as "Sample Input", that begin with #
// or two ASCII letters. Call it before the first token. It refuses a title
// with a number after a colon or an equals sign, because that number is data.
func (r *Reader) SkipTitles() error {
	for titles := 0; ; titles++ {
		r.skipSeparators()
		if !r.atTitle() {
			return nil
		}
		if titles == maxTitles {
			return r.place().Refuse(ErrLimit, fmt.Sprintf("past the limit of %d title lines", maxTitles))
		}
		if err := r.skipTitle(); err != nil {
			return err
		}
	}
}

func (r *Reader) atTitle() bool {
	return r.startsWith(0, "#") || r.isLetter(0) && r.isLetter(1)
}

func (r *Reader) isLetter(ahead int) bool {
	return r.has(ahead+1) && (r.buf[r.pos+ahead]|0x20)-'a' < 26
}

func (r *Reader) skipTitle() error {
	start := r.place()
	for r.has(1) && !r.atLineEnd() {
		c := r.buf[r.pos]
		r.pos++
		if c == ':' || c == '=' {
			r.skipBlanks()
			if r.atNumber() {
				return r.place().Refuse(ErrSyntax, "this title holds a number; the number belongs on its own line")
			}
		}
		if r.place().Column-1 > maxTitleSize {
			return start.Refuse(ErrLimit, fmt.Sprintf("past the limit of %s bytes a title line", withCommas(maxTitleSize)))
		}
	}
	return nil
}

func (r *Reader) atNumber() bool {
	const longestSign = 3
	r.has(longestSign + 1)
	digits, _ := cutSign(r.buf[r.pos:])
	return len(digits) > 0 && isDigit(digits[0])
}
