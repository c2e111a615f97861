package naive

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	blanks = " \t,;\u00a0"
	ctrlZ  = "\x1a"
)

// A Fault is a refusal of the input, at a line.
type Fault struct{ Line int }

func (f *Fault) Error() string { return fmt.Sprintf("refused at line %d", f.Line) }

// A Token is a run of text between separators.
type Token struct {
	Text         string
	Line, Column int
}

// Tokens splits input that has no titles. It drops Ctrl-Zs that end the input,
// and returns any other as a token.
func Tokens(input []byte) []Token { return tokensOf(splitLines(input)) }

func splitLines(input []byte) []string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), input)
	text := strings.ReplaceAll(string(decoded), "\r\n", "\n")
	return strings.Split(strings.ReplaceAll(text, "\r", "\n"), "\n")
}

func tokensOf(lines []string) []Token {
	var tokens []Token
	for i, line := range lines {
		for rest := strings.TrimLeft(line, blanks); rest != ""; rest = strings.TrimLeft(rest, blanks) {
			size := strings.IndexAny(rest, blanks+ctrlZ)
			if size < 0 {
				size = len(rest)
			} else if size == 0 {
				size = len(ctrlZ)
			}
			tokens = append(tokens, Token{rest[:size], i + 1, len(line) - len(rest) + 1})
			rest = rest[size:]
		}
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].Text == ctrlZ {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// blankTitles empties the title lines, so that later lines keep their numbers.
func blankTitles(lines []string) *Fault {
	titles := 0
	for i, line := range lines {
		text := strings.TrimLeft(line, blanks)
		if text == "" {
			continue
		}
		if text[0] != '#' && !(len(text) >= 2 && isLetter(text[0]) && isLetter(text[1])) {
			break
		}
		if titles++; titles > 16 || len(line) > 4096 || holdsData(line) {
			return &Fault{i + 1}
		}
		lines[i] = ""
	}
	return nil
}

func holdsData(title string) bool {
	for _, after := range strings.Split(strings.ReplaceAll(title, "=", ":"), ":")[1:] {
		if digits, _ := cutSign(strings.TrimLeft(after, blanks)); digits != "" && isDigit(digits[0]) {
			return true
		}
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func cutSign(text string) (digits string, sign int64) {
	for _, minus := range []string{"-", "\u2212", "\u2013"} {
		if strings.HasPrefix(text, minus) {
			return text[len(minus):], -1
		}
	}
	return strings.TrimPrefix(text, "+"), 1
}

// A scanner hands out tokens. After its first fault it hands out zero values.
type scanner struct {
	tokens   []Token
	next     int
	lastLine int
	fault    *Fault
}

func newScanner(input []byte) *scanner {
	lines := splitLines(input)
	fault := blankTitles(lines)
	s := &scanner{tokens: tokensOf(lines), lastLine: len(lines), fault: fault}
	if !s.more() {
		s.refuse(s.lastLine)
	}
	return s
}

func (s *scanner) more() bool { return s.fault == nil && s.next < len(s.tokens) }

func (s *scanner) refuse(line int) {
	if s.fault == nil {
		s.fault = &Fault{line}
	}
}

func (s *scanner) token() Token {
	if !s.more() {
		s.refuse(s.lastLine)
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
		s.refuse(t.Line)
		return 0
	}
	return int(value)
}

// startsLineOf reports whether the next token begins a line of exactly n tokens.
func (s *scanner) startsLineOf(n int) bool {
	line := s.tokens[s.next].Line
	if s.next > 0 && s.tokens[s.next-1].Line == line {
		return false
	}
	found := 0
	for _, t := range s.tokens[s.next:] {
		if t.Line != line || t.Text == ctrlZ {
			break
		}
		found++
	}
	return found == n
}

func (s *scanner) end() {
	if s.more() {
		s.refuse(s.token().Line)
	}
}
