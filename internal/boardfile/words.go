package boardfile

import (
	"strings"
	"unicode"

	"golang.org/x/exp/slices"
)

// A role is the end of a jump that a name stands for. Opposite ends add up to 0,
// and the one that the token leaves is positive.
type role int8

const (
	noRole      role = 0
	start       role = 1
	snakeHead   role = 2
	ladderFoot  role = 3
	destination      = -start
)

func roleOf(name string) role {
	switch strings.ToLower(name) {
	case "from", "start", "source":
		return start
	case "to", "end", "dest", "destination":
		return destination
	case "head":
		return snakeHead
	case "tail":
		return -snakeHead
	case "bottom":
		return ladderFoot
	case "top":
		return -ladderFoot
	}
	return noRole
}

func areOpposite(a, b role) bool { return a != noRole && a == -b }

// role goes by the name before the number's :, = or =>.
func (n number) role() role {
	gap := strings.TrimSpace(n.gap)
	for _, sign := range []string{":", "=", "=>"} {
		if before, found := strings.CutSuffix(gap, sign); found {
			before = strings.TrimRight(strings.TrimSpace(before), quotes)
			return roleOf(before[len(strings.TrimRightFunc(before, isInWord)):])
		}
	}
	return noRole
}

func isInWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' }

// A kind is the way that a jump runs, or that its label says it does.
type kind uint8

const (
	noKind kind = iota
	ladder
	snake
)

// Headings are what the words so far say of the jumps after them.
type headings struct {
	label  kind
	turned bool // a pair has its end first
}

// read takes the text between two numbers.
func (h *headings) read(gap string) {
	followsNumber := true
	for part := range strings.Lines(strings.ToLower(gap)) {
		h.readLabel(part)
		isWholeLine := !followsNumber && strings.HasSuffix(part, "\n")
		if isWholeLine {
			h.readColumns(part)
		}
		followsNumber = false
	}
}

func (h *headings) readLabel(words string) {
	ladders := strings.Contains(words, "ladder")
	snakes := strings.Contains(words, "snake") || strings.Contains(words, "chute")
	switch {
	case ladders && snakes: // a title
		h.label = noKind
	case ladders:
		h.label = ladder
	case snakes:
		h.label = snake
	}
}

// readColumns looks for two columns side by side that differ only in naming opposite
// ends. Top and tail turn nothing, since a list may give either kind from its top.
func (h *headings) readColumns(line string) {
	var before column
	for _, name := range columnNames(line) {
		c := newColumn(name)
		if areOpposite(before.role, c.role) && before.otherWords == c.otherWords {
			h.turned = before.role == destination
			return
		}
		before = c
	}
}

// columnNames splits at blanks only if a line has no other marks, and is too short for a sentence.
func columnNames(line string) []string {
	const mostWords = 3
	isMark := func(c rune) bool { return !isInWord(c) && c != ' ' }
	names := strings.FieldsFunc(strings.ReplaceAll(strings.TrimSpace(line), "  ", "\t"), isMark)
	names = slices.DeleteFunc(names, func(name string) bool { return name == " " })
	if len(names) == 1 && strings.Count(names[0], " ") < mostWords {
		return strings.Fields(names[0])
	}
	return names
}

// A column is a name such as "To", "end square" or "snake_head".
type column struct {
	role       role
	otherWords string
}

func newColumn(name string) column {
	words := strings.Fields(strings.ReplaceAll(name, "_", " "))
	for i, word := range words {
		if r := roleOf(word); r != noRole {
			return column{r, strings.Join(slices.Delete(words, i, i+1), " ")}
		}
	}
	return column{}
}
