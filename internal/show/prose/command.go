package prose

import (
	"strings"
	"unicode"
)

// Command joins words into a line for the shell of an operating system, and
// quotes those that it would otherwise split or expand.
func Command(goos string, words []string) string {
	plain, quote := "-_./:=+", unixQuote
	if goos == "windows" {
		plain, quote = plain+`\`, windowsQuote
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(plain, r)
	}
	var line []string
	for _, word := range words {
		if word == "" || strings.ContainsFunc(word, special) {
			word = quote(word)
		}
		line = append(line, word)
	}
	return strings.Join(line, " ")
}

func unixQuote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// windowsQuote doubles the backslashes before each quote, the closing one included.
func windowsQuote(word string) string {
	parts := strings.Split(word, `"`)
	for i, part := range parts {
		parts[i] += part[len(strings.TrimRight(part, `\`)):]
	}
	return `"` + strings.Join(parts, `\"`) + `"`
}
