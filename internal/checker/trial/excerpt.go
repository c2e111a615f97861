package trial

import (
	"bytes"
	"fmt"

	"golang.org/x/exp/slices"
)

const (
	// The end has room for a traceback.
	firstLines, lastLines = 10, 20
	lineHead, lineTail    = 120, 80
)

// An excerpt is a writer that keeps how a text began and how it ended.
type excerpt struct {
	first []shortLine
	last  [lastLines]shortLine // a ring of the lines after those
	later int                  // how many such lines there were
	open  *shortLine           // has not ended yet
}

// A shortLine does the same for one line.
type shortLine struct {
	text []byte
	cut  bool // between the head and the tail
}

func (e *excerpt) Write(p []byte) (int, error) {
	for part := range bytes.Lines(p) {
		if e.open == nil {
			e.open = e.newLine()
		}
		text, ended := bytes.CutSuffix(part, []byte("\n"))
		e.open.add(text)
		if ended {
			e.open = nil
		}
	}
	return len(p), nil
}

func (e *excerpt) newLine() *shortLine {
	if len(e.first) < firstLines {
		e.first = append(e.first, shortLine{})
		return &e.first[len(e.first)-1]
	}
	line := &e.last[e.later%lastLines]
	e.later++
	*line = shortLine{text: line.text[:0]}
	return line
}

func (l *shortLine) add(text []byte) {
	l.text = append(l.text, text...)
	if len(l.text) > lineHead+lineTail {
		l.text = slices.Delete(l.text, lineHead, len(l.text)-lineTail)
		l.cut = true
	}
}

func (l shortLine) String() string {
	if l.cut {
		return fmt.Sprintf("%s[... cut ...]%s", l.text[:lineHead], trimEnd(l.text[lineHead:]))
	}
	return string(trimEnd(l.text))
}

// lines returns what was kept, with a mark for what was cut.
func (e *excerpt) lines() (lines []string) {
	for _, line := range e.first {
		lines = append(lines, line.String())
	}
	cut := max(0, e.later-lastLines)
	if cut > 0 {
		lines = append(lines, fmt.Sprintf("[... %d of %d lines cut ...]", cut, firstLines+e.later))
	}
	for i := cut; i < e.later; i++ {
		lines = append(lines, e.last[i%lastLines].String())
	}
	return lines
}
