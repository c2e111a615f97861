package diagnosis

import (
	"bytes"
	"context"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
)

// mostTwinBytes has room for the most numbers that the models take, each a digit and a CRLF in UTF-16.
const mostTwinBytes = 6 * mistake.MaxReplaySize

// asJudgeSends returns a test's input in ASCII, with an LF after every line, and names each
// way in which the input differs from that. An input that is too large has no oddities.
func asJudgeSends(ctx context.Context, test trial.Test) (text []byte, oddities []string) {
	if test.InputSize() > mostTwinBytes {
		return nil, nil
	}
	text = make([]byte, test.InputSize())
	if _, err := io.ReadFull(test.Input(ctx), text); err != nil {
		return nil, nil
	}
	change := func(oddity string, changed []byte) {
		if !bytes.Equal(changed, text) {
			text, oddities = changed, append(oddities, oddity)
		}
	}
	encoding := "UTF-16 encoding"
	if bytes.HasPrefix(text, []byte("\ufeff")) {
		encoding = "a byte-order mark"
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	change(encoding, decoded)
	change("characters outside ASCII", bytes.Map(toASCII, text))
	change("a Ctrl-Z", bytes.ReplaceAll(text, []byte("\x1a"), nil))
	change("CRLF line ends", bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
	change("CR line ends", bytes.ReplaceAll(text, []byte("\r"), []byte("\n")))
	if !bytes.HasSuffix(text, []byte("\n")) {
		change("no line end after its last line", append(text, '\n'))
	}
	return text, oddities
}

// toASCII drops any other character, which in an accepted input can only be part of a title.
func toASCII(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '\u00a0' || r == '\u202f': // no-break spaces
		return ' '
	case r == '−' || r == '–': // the minus sign and the en dash
		return '-'
	}
	return -1
}
