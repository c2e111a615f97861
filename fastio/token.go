package fastio

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"example.com/snl/internal/show/prose"
)

// A Token is a run of bytes between separators.
type Token struct {
	Text []byte
	Place
}

// Refuse returns an *InputError at the token. If the token is not UTF-8, the
// message also says what to do about that.
func (t Token) Refuse(kind error, message string) error {
	if !t.isUTF8() {
		message += "; save the file as UTF-8"
	}
	return t.Place.Refuse(kind, message)
}

// isUTF8 ignores a broken character at the end of a token that was cut short at maxTokenSize.
func (t Token) isUTF8() bool {
	for text := t.Text; len(text) > 0; {
		char, size := utf8.DecodeRune(text)
		if char == utf8.RuneError && size == 1 {
			return len(t.Text) > maxTokenSize && !utf8.FullRune(text)
		}
		text = text[size:]
	}
	return true
}

// Int returns the token's value. It must be from low to high, and within plus or
// minus 2,147,483,647. An error message calls the number by name, such as "roll".
//
// A number is an optional sign and decimal digits. The Unicode minus and the
// en dash are minus signs. Three or more digits may not begin with 0. That
// catches 1,000, which the comma splits into the tokens 1 and 000.
func (t *Token) Int(name string, low, high int) (int, error) {
	value, err := t.parse(name)
	switch {
	case err != nil:
		return 0, err
	case value > math.MaxInt32 && high >= math.MaxInt32:
		return 0, t.limitError(name, math.MaxInt32)
	case value < -math.MaxInt32 && low <= -math.MaxInt32:
		return 0, t.limitError(name, -math.MaxInt32)
	case value < int64(low) || value > int64(high):
		return 0, t.Refuse(ErrRange, fmt.Sprintf("%s %s is outside the range %s to %s", name, t.Text, prose.Grouped(low), prose.Grouped(high)))
	}
	return int(value), nil
}

// Count is like Int, for a number from 0 to limit. Use it where limit is set by your
// program, not by the format: a larger number gives ErrLimit instead of ErrRange.
func (t *Token) Count(name string, limit int) (int, error) {
	value, err := t.parse(name)
	switch {
	case err != nil || value < 0 || value > math.MaxInt32 && limit > math.MaxInt32:
		return t.Int(name, 0, limit)
	case value > int64(limit):
		return 0, t.limitError(name, limit)
	}
	return int(value), nil
}

// parse stops adding digits once the value is past every limit, so it cannot overflow.
func (t *Token) parse(name string) (int64, error) {
	digits, negative := t.Text, false
	if len(digits) > 0 && !isDigit(digits[0]) {
		digits, negative = cutSign(digits)
	}
	var value int64
	for _, c := range digits {
		if !isDigit(c) {
			return 0, t.notANumber(name)
		}
		if value <= math.MaxInt32 {
			value = value*10 + int64(c-'0')
		}
	}
	switch {
	case len(digits) == 0:
		return 0, t.notANumber(name)
	case len(digits) >= 3 && digits[0] == '0':
		return 0, t.Refuse(ErrSyntax, fmt.Sprintf("%s %s begins with 0; write numbers without thousands separators", name, t.Quote()))
	case negative:
		return -value, nil
	}
	return value, nil
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func cutSign(text []byte) (rest []byte, negative bool) {
	switch sign, size := utf8.DecodeRune(text); sign {
	case '+':
		return text[size:], false
	case '-', '\u2212', '\u2013':
		return text[size:], true
	}
	return text, false
}

func (t *Token) notANumber(name string) error {
	message := fmt.Sprintf("%s %s is not a number", name, t.Quote())
	if bytes.IndexByte(t.Text, 0) >= 0 {
		return t.Place.Refuse(ErrSyntax, message+"; save the file as UTF-8, or as UTF-16 with a byte-order mark")
	} else if bytes.HasPrefix(t.Text, []byte(fence)) {
		message += "; a Markdown fence needs its own line, after the last declared item"
	}
	return t.Refuse(ErrSyntax, message)
}

func (t *Token) limitError(name string, limit int) error {
	return t.Refuse(ErrLimit, fmt.Sprintf("%s %s is past the limit of %s", name, t.Text, prose.Grouped(limit)))
}

// IsNumber reports whether the token is written as a number, of any size.
func (t *Token) IsNumber() bool {
	digits, _ := cutSign(t.Text)
	return len(digits) > 0 && len(bytes.TrimLeft(digits, "0123456789")) == 0
}

// IsWord reports whether the token begins with a letter or #, as prose does.
func (t *Token) IsWord() bool {
	first, _ := utf8.DecodeRune(t.Text)
	return first == '#' || unicode.IsLetter(first)
}

// Quote returns the token for a message: in quotes, escaped, and cut short.
func (t *Token) Quote() string {
	const most = 20
	if utf8.RuneCount(t.Text) <= most {
		return strconv.Quote(string(t.Text))
	}
	return fmt.Sprintf("%.*q...", most, t.Text)
}
