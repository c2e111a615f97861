package difftest

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// A Form is a way to save an input that does not change its meaning.
type Form struct {
	Name string
	Save func(clean []byte) []byte
}

// Forms lists every accepted way to save an input that has the statement's layout.
var Forms = []Form{
	{"clean", replacing()},
	{"crlf", replacing("\n", "\r\n")},
	{"cr", replacing("\n", "\r")},
	{"mixed line ends", replacing("1\n", "1\r\n", "2\n", "2\r", "3\n", "3\n\r")},
	{"no final line end", func(b []byte) []byte { return b[:len(b)-1] }},
	{"ctrl-z", around("", "\x1a")},
	{"ctrl-z on the last line", func(b []byte) []byte { return around("", "\x1a\r\n")(b[:len(b)-1]) }},
	{"utf-8 bom", around("\ufeff", "")},
	{"utf-16le", func(b []byte) []byte { return UTF16(binary.LittleEndian, "# \U0001f40d\r\n"+string(b)) }},
	{"utf-16be", func(b []byte) []byte { return UTF16(binary.BigEndian, strings.ReplaceAll(string(b), "-", "\u2212")) }},
	{"one line", replacing("\n", " ")},
	{"trailing space", replacing("\n", " \n")},
	{"trailing space and crlf", replacing("\n", " \r\n")},
	{"indented", replacing("\n", "\n\t")},
	{"ragged", replacing("1\n", "1 \n", "4\n", "4\t \n")},
	{"blank lines", replacing("\n", "\n\n")},
	{"no-break spaces", replacing(" ", "\u00a0", "\n", "\u00a0\n")},
	{"commas", replacing(" ", ",", "\n", ", ")},
	{"spreadsheet", replacing(" ", ";", "\n", ";;\r\n")},
	{"lower case", bytes.ToLower},
	{"unicode minus", replacing("-", "\u2212")},
	{"en dash", replacing("-", "\u2013")},
	{"plus signs", func(b []byte) []byte { return loneDigit.ReplaceAll(b, []byte("+$0")) }},
	{"leading zeros", func(b []byte) []byte { return loneDigit.ReplaceAll(b, []byte("0$0")) }},
	{"narrow no-break spaces", replacing(" ", "\u202f", "\n", "\u202f\n")},
	{"titles in other languages", around("Пример 1\nVí dụ\n예제 입력 1\n输入：\n", "")},
	{"comments with numbers", around("# seed=5\n #1: 2\n", "")},
	{"markdown fences", around("Input\n```text\n", " ``` 1 0 0\n\n```")},
	{"titles", around("Sample Input 1\n\n  # note: none\n\tto do = later\n", "")},
}

// ForJudges reports whether the judge files promise to read an input as snl
// does: it is ASCII, after any UTF-8 byte-order mark.
func ForJudges(input []byte) bool {
	text := bytes.TrimPrefix(input, []byte("\ufeff"))
	return !bytes.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

var loneDigit = regexp.MustCompile(`(?m)^\d$`)

func replacing(pairs ...string) func([]byte) []byte {
	return func(b []byte) []byte { return []byte(strings.NewReplacer(pairs...).Replace(string(b))) }
}

func around(before, after string) func([]byte) []byte {
	return func(b []byte) []byte { return []byte(before + string(b) + after) }
}

// UTF16 encodes text with a byte-order mark.
func UTF16(order binary.AppendByteOrder, text string) []byte {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		out = order.AppendUint16(out, unit)
	}
	return out
}

// Lines turns each slash into a line end, and adds a final one.
func Lines(text string) []byte { return []byte(strings.ReplaceAll(text, "/", "\n") + "\n") }
