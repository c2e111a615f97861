package trial

import "bytes"

// A TextSize is a writer that measures a text.
type TextSize struct {
	Bytes int64
	// Lines counts up to the last line that is not blank, since a comparison ignores the rest.
	Lines    int
	lineEnds int
}

func (s *TextSize) Write(p []byte) (int, error) {
	text := trimEnd(p)
	if len(text) > 0 {
		s.lineEnds += bytes.Count(text, []byte("\n"))
		s.Lines = s.lineEnds + 1
	}
	s.lineEnds += bytes.Count(p[len(text):], []byte("\n"))
	s.Bytes += int64(len(p))
	return len(p), nil
}

// EndsInBlankLines reports whether the text has lines that Lines does not count.
func (s TextSize) EndsInBlankLines() bool { return s.lineEnds > s.Lines }
