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

const ctrlZ = '\x1a'

// mostCopyBytes is the size of the largest test that asJudgeSends will hold in memory. It allows as many numbers
// as the models of mistakes take, at six bytes each: a digit, a CR and an LF are two bytes apiece in UTF-16.
const mostCopyBytes = 6 * mistake.MaxReplaySize

// asJudgeSends returns a test's input in ASCII, with an LF after every line, and names each
// way in which the input differs from that. An input that is too large has no oddities.
func asJudgeSends(ctx context.Context, test trial.Test) (text []byte, oddities []string) {
	if test.InputSize() > mostCopyBytes {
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
	asUTF8, _ := io.ReadAll(Decoded(bytes.NewReader(text)))
	change(encoding, asUTF8)
	change("characters outside ASCII", bytes.Map(toASCII, text))
	change("a Ctrl-Z", bytes.ReplaceAll(text, []byte{ctrlZ}, nil))
	change("CRLF line ends", bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
	change("CR line ends", bytes.ReplaceAll(text, []byte("\r"), []byte("\n")))
	if !bytes.HasSuffix(text, []byte("\n")) {
		change("no line end after its last line", append(text, '\n'))
	}
	return text, oddities
}

// Decoded drops a byte-order mark, and turns UTF-16 into UTF-8.
func Decoded(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(transform.Nop))
}

// toASCII drops a character that has no plain spelling, which in an accepted input can only be part of a title.
func toASCII(r rune) rune {
	if plain := plainSpelling(r); plain < utf8.RuneSelf {
		return plain
	}
	return -1
}

func plainSpelling(r rune) rune {
	switch r {
	case '\u00a0', '\u202f': // no-break spaces
		return ' '
	case '−', '–': // the minus sign and the en dash
		return '-'
	}
	return r
}
