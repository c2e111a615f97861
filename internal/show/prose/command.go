package prose

import (
	"fmt"
	"strings"
	"unicode"
)

// A Command is a line for a person to paste into a shell: sh, bash, zsh or fish, or on
// Windows cmd or PowerShell. Each of those shells gives the program the same words.
//
// Some words, such as one with a line end, cannot be quoted for all of those shells. Such a
// word leaves a gap: a name in capitals, for the person to replace.
type Command struct {
	goos  string
	words []string
	gaps  []string // such as "the test's path in place of TEST"
}

// NewCommand begins a command for the shells of an operating system. The words must be snl's own.
func NewCommand(goos string, words ...string) *Command {
	return &Command{goos: goos, words: words}
}

// Add appends words of snl's own, which need no quotes.
func (c *Command) Add(words ...string) *Command {
	c.words = append(c.words, words...)
	return c
}

// AddNamed appends a word that may hold anything. If it leaves a gap, the gap has the given
// name, and meaning says what belongs there.
func (c *Command) AddNamed(word, name, meaning string) *Command {
	quote := forUnix
	if c.goos == "windows" {
		quote = forWindows
	}
	quoted, ok := quote(word)
	if !ok {
		c.gaps = append(c.gaps, meaning+" in place of "+name)
		return c.Add(name)
	}
	return c.Add(quoted)
}

// AddUserWords appends words of the user's own command. The first has the given number there, counting from 1.
func (c *Command) AddUserWords(words []string, first int) *Command {
	for i, word := range words {
		c.AddNamed(word, fmt.Sprint("WORD", first+i), fmt.Sprintf("word %d of your command", first+i))
	}
	return c
}

// Lines is for a report. It gives the command after a label, and below that what to put in any gaps.
func (c *Command) Lines(label string) string {
	text := label + strings.Join(c.words, " ") + "\n"
	if c.gaps != nil {
		text += strings.Repeat(" ", len(label)) + "Put " + c.gapAdvice() + ".\n"
	}
	return text
}

// Phrase is for a message of one line. It gives the command after some words, such as "try".
// What to put in any gaps comes first, so that the command ends the message and is easy to copy.
func (c *Command) Phrase(lead string) string {
	text := lead + " " + strings.Join(c.words, " ")
	if c.gaps != nil {
		return "with " + c.gapAdvice() + ", " + text
	}
	return text
}

func (c *Command) gapAdvice() string { return List(c.gaps) + ", quoted for your shell" }

// isPlain reports whether a word is only letters, digits and the given marks.
func isPlain(word, marks string) bool {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(marks, r)
	}
	return word != "" && !strings.ContainsFunc(word, isSpecial)
}

func forUnix(word string) (quoted string, ok bool) { return ShWord(word), isGraphic(word) }

// ShWord quotes a word for sh, bash, zsh and fish. It keeps any line end, so the result may be unfit to print.
//
// Inside single quotes, fish takes a backslash for an escape, and the others do not. So
// a backslash or a quote in the word is escaped outside the quotes: a\b becomes 'a'\\'b'.
func ShWord(word string) string {
	zshExpands := strings.HasPrefix(word, "=")
	if isPlain(word, "-_./:=+") && !zshExpands {
		return word
	}
	if word == "" {
		return "''"
	}
	var quoted strings.Builder
	for word != "" {
		size := strings.IndexAny(word, `\'`)
		if size < 0 {
			size = len(word)
		}
		if size == 0 {
			quoted.WriteString(`\` + word[:1])
			word = word[1:]
			continue
		}
		quoted.WriteString("'" + word[:size] + "'")
		word = word[size:]
	}
	return quoted.String()
}

// forWindows has only double quotes to work with, since cmd knows no others.
func forWindows(word string) (quoted string, ok bool) {
	powerShellSplits := strings.HasPrefix(word, "-") && strings.ContainsAny(word, ".:")
	if isPlain(word, `-_./:=+\`) && !powerShellSplits {
		return word, true
	}
	// Inside double quotes, cmd still acts on the first three of these, and PowerShell on the others.
	const active = `"%!` + "$`“”„"
	// Before a closing quote, a backslash must be doubled for cmd, but not for PowerShell.
	// PowerShell 5 drops an empty word.
	differs := strings.ContainsAny(word, active) || strings.HasSuffix(word, `\`) || word == ""
	return `"` + word + `"`, isGraphic(word) && !differs
}
