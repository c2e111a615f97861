package naive

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	blanks = " \t,;\u00a0\u202f"
	ctrlZ  = "\x1a"

	maxTitleSize = 4096
)

// A Fault is a refusal of the input. Its Column is 0 if it is about a whole line.
type Fault struct{ Line, Column int }

func (f *Fault) Error() string { return fmt.Sprintf("refused at %d:%d", f.Line, f.Column) }

// A Token is a run of text between separators.
type Token struct {
	Text         string
	Line, Column int
}

// Tokens splits input that has no titles. It drops Ctrl-Zs that end the input,
// and returns any other as a token.
func Tokens(input []byte) []Token { return tokensOf(splitLines(input)) }

func splitLines(input []byte) []string {
	decoded, _, _ := transform.Bytes(encoding.BOMOverride(transform.Nop), input)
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
		comment := text[0] == '#'
		if !isFence(line) && !comment && !startsWord(text) {
			break
		}
		if !isFence(line) {
			titles++
		}
		if titles > 16 || len(line) > maxTitleSize || !isFence(line) && !comment && holdsData(line) {
			return &Fault{Line: i + 1}
		}
		lines[i] = ""
	}
	return nil
}

func startsWord(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsLetter(first) && (size > 1 || unicode.IsLetter(second) || unicode.IsMark(second))
}

func isFence(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, blanks), "```") }

func holdsData(title string) bool {
	for _, after := range strings.Split(strings.NewReplacer("=", ":", "：", ":").Replace(title), ":")[1:] {
		if digits, _ := cutSign(strings.TrimLeft(after, blanks)); digits != "" && isDigit(digits[0]) {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func cutSign(text string) (digits string, sign int64) {
	for _, minus := range []string{"-", "\u2212", "\u2013"} {
		if strings.HasPrefix(text, minus) {
			return text[len(minus):], -1
		}
	}
	return strings.TrimPrefix(text, "+"), 1
}
