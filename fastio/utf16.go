package fastio

import (
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// A utf16Reader turns UTF-16 into UTF-8. A broken character becomes U+FFFD,
// which no token accepts.
type utf16Reader struct {
	src       io.Reader
	err       error
	buf       []byte
	pending   []byte // the part of buf that is still to convert
	bigEndian bool
}

// reset takes over from a reader that has already given head, and then err.
func (u *utf16Reader) reset(src io.Reader, bigEndian bool, head []byte, err error) {
	if u.buf == nil {
		u.buf = make([]byte, readSize)
	}
	u.src, u.bigEndian, u.err = src, bigEndian, err
	u.pending = u.buf[:copy(u.buf, head)]
}

// Read needs room for at least one character.
func (u *utf16Reader) Read(dst []byte) (int, error) {
	for {
		if n := u.convert(dst); n > 0 {
			return n, nil
		}
		if u.err != nil {
			return 0, u.err
		}
		kept := copy(u.buf, u.pending)
		var n int
		n, u.err = u.src.Read(u.buf[kept:])
		u.pending = u.buf[:kept+n]
		if n == 0 && u.err == nil {
			return 0, nil
		}
	}
}

// convert leaves an incomplete character pending unless the input has ended.
func (u *utf16Reader) convert(dst []byte) (n int) {
	src, ended := u.pending, u.err == io.EOF
	for len(src) > 0 && n+utf8.UTFMax <= len(dst) {
		char, size, whole := u.decode(src)
		if !whole && !ended {
			break
		}
		n += utf8.EncodeRune(dst[n:], char)
		src = src[size:]
	}
	u.pending = src
	return n
}

// decode returns the first character of src. If more input could complete it,
// whole is false, and the result is what stands if none comes.
func (u *utf16Reader) decode(src []byte) (char rune, size int, whole bool) {
	if len(src) < 2 {
		return utf8.RuneError, 1, false
	}
	first := u.unit(src)
	if !utf16.IsSurrogate(first) {
		return first, 2, true
	}
	if len(src) < 4 {
		return utf8.RuneError, 2, false
	}
	if char = utf16.DecodeRune(first, u.unit(src[2:])); char == utf8.RuneError {
		return char, 2, true
	}
	return char, 4, true
}

func (u *utf16Reader) unit(src []byte) rune {
	if u.bigEndian {
		return rune(src[0])<<8 | rune(src[1])
	}
	return rune(src[1])<<8 | rune(src[0])
}
