package naive

import (
	"math"
	"strconv"
	"strings"
)

// A scanner hands out tokens. After its first fault it hands out zero values.
type scanner struct {
	lines  []string
	tokens []Token
	next   int
	fault  *Fault
}

func newScanner(input []byte) *scanner {
	lines := splitLines(input)
	last := lines[len(lines)-1]
	fault := blankTitles(lines)
	s := &scanner{lines: lines, tokens: tokensOf(lines), fault: fault}
	lines[len(lines)-1] = last // for the place of an early end
	if !s.more() {
		s.token()
	}
	return s
}

func (s *scanner) more() bool { return s.fault == nil && s.next < len(s.tokens) }

func (s *scanner) refuse(at Token) {
	if s.fault == nil {
		s.fault = &Fault{at.Line, at.Column}
	}
}

func (s *scanner) refuseLine(line int) { s.refuse(Token{Line: line}) }

func (s *scanner) token() Token {
	if !s.more() {
		s.refuse(Token{Line: len(s.lines), Column: len(s.lines[len(s.lines)-1]) + 1})
		return Token{}
	}
	s.next++
	return s.tokens[s.next-1]
}

func (s *scanner) number(low, high int) int { return s.value(s.token(), low, high) }

func (s *scanner) value(t Token, low, high int) int {
	digits, sign := cutSign(t.Text)
	size, err := strconv.ParseUint(digits, 10, 64)
	value := sign * int64(size)
	if err != nil || size > math.MaxInt32 || len(digits) >= 3 && digits[0] == '0' || value < int64(low) || value > int64(high) {
		s.refuse(t)
		return 0
	}
	return int(value)
}

// lineAhead returns the tokens of the next token's line, if that token begins it.
func (s *scanner) lineAhead() []Token {
	if !s.more() || s.next > 0 && s.tokens[s.next-1].Line == s.tokens[s.next].Line {
		return nil
	}
	rest := s.tokens[s.next:]
	for i, t := range rest {
		if t.Line != rest[0].Line || t.Text == ctrlZ {
			return rest[:i]
		}
	}
	return rest
}

// digitsIn returns the digits of a count, or 0 for other text.
func digitsIn(text string) int {
	digits := strings.TrimPrefix(text, "+")
	if strings.Trim(digits, "0123456789") != "" {
		return 0
	}
	return len(digits)
}

// refuseThousands refuses a line that mixes separators, and is three numbers
// only if some of its commas or no-break spaces group digits.
func (s *scanner) refuseThousands() {
	line := s.lineAhead()
	gaps, joins := map[string]bool{}, 0
	for i := 1; i < len(line); i++ {
		left, right := line[i-1], line[i]
		if digitsIn(right.Text) == 0 {
			return
		}
		gap := s.lines[left.Line-1][left.Column-1+len(left.Text) : right.Column-1]
		groups := gap == "," || gap == "\u00a0" || gap == "\u202f"
		if groups && digitsIn(left.Text) <= 3 && digitsIn(right.Text) == 3 {
			joins++
		}
		gaps[gap] = true
	}
	if len(gaps) > 1 && len(line) > 3 && len(line)-joins <= 3 {
		s.refuseLine(line[0].Line)
	}
}

func (s *scanner) atFence() bool {
	line := s.lineAhead()
	return len(line) > 0 && isFence(s.lines[line[0].Line-1])
}

// end passes closing fences, and refuses anything else.
func (s *scanner) end() {
	for s.atFence() {
		line := s.tokens[s.next].Line
		if len(s.lines[line-1]) > maxTitleSize {
			s.refuseLine(line)
		}
		for s.more() && s.tokens[s.next].Line == line {
			s.next++
		}
	}
	if s.more() {
		s.refuse(s.token())
	}
}
