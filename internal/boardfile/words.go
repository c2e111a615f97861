package boardfile

import (
	"strings"
	"unicode"

	"golang.org/x/exp/slices"
)

// A role is the end of a jump that a name stands for.
type role struct {
	family  string // named for its start; empty for a word that is no name
	isStart bool
}

var (
	start       = role{"start", true}
	destination = role{"start", false}
)

func roleOf(name string) role {
	name = strings.ToLower(name)
	switch name {
	case "from", "start", "source":
		return start
	case "to", "end", "dest", "destination":
		return destination
	case "head", "tail":
		return role{"head", name == "head"}
	case "bottom", "top":
		return role{"bottom", name == "bottom"}
	}
	return role{}
}

func areOpposite(a, b role) bool { return a.family == b.family && a.isStart != b.isStart }

// role goes by the name before the number's :, = or =>.
func (n number) role() role {
	gap := strings.TrimSpace(n.gap)
	for _, sign := range []string{":", "=", "=>"} {
		if before, found := strings.CutSuffix(gap, sign); found {
			before = strings.TrimRight(strings.TrimSpace(before), quotes)
			return roleOf(before[len(strings.TrimRightFunc(before, isInWord)):])
		}
	}
	return role{}
}

func isInWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' }

// A kind is the way that a jump runs, or that its label says it does.
type kind uint8

const (
	noKind kind = iota
	ladder
	snake
)

func isKindsName(word string) bool {
	return slices.Contains([]string{"ladder", "snake", "chute"}, strings.ToLower(word))
}

// The S of "BOB'S" does not stand alone.
var wholeWords = lazyRegexp(`[\pL\d_]+(?:['’]\pL+)?`)

// labelAfter returns the label that holds after some words. Both kinds together are a title.
func labelAfter(words string, before kind) kind {
	lower, letters := strings.ToLower(words), wholeWords().FindAllString(words, -1)
	ladders := strings.Contains(lower, "ladder") || slices.Contains(letters, "L")
	snakes := strings.Contains(lower, "snake") || strings.Contains(lower, "chute") || slices.Contains(letters, "S")
	switch {
	case ladders && snakes:
		return noKind
	case ladders:
		return ladder
	case snakes:
		return snake
	}
	return before
}

// Headings are what the words so far say of the jumps after them.
type headings struct {
	label  kind
	turned bool   // a pair has its end first
	arrow  string // the only one that is turned too
}

// read takes the text between two numbers.
func (h *headings) read(gap string) {
	followsNumber := true
	for part := range strings.Lines(gap) {
		h.label = labelAfter(part, h.label)
		isWholeLine := !followsNumber && strings.HasSuffix(part, "\n")
		if isWholeLine {
			h.readColumns(strings.ToLower(part))
		}
		followsNumber = false
	}
}

// readColumns looks at the first column that names an end, and the one beside it. They
// must differ only in that. Top and tail turn nothing, since a list may give either
// kind from its top.
func (h *headings) readColumns(line string) {
	names, arrow := columnNames(line)
	first := slices.IndexFunc(names, func(name string) bool { return newColumn(name).role != role{} })
	if first < 0 || first+1 == len(names) {
		return
	}
	left, right := newColumn(names[first]), newColumn(names[first+1])
	if areOpposite(left.role, right.role) && left.otherWords == right.otherWords {
		h.turned, h.arrow = left.role == destination, arrow
	}
}

// columnNames splits at blanks only if a line has no other marks, and is too short for a sentence.
func columnNames(line string) (names []string, arrow string) {
	const mostWords = 3
	isMark := func(c rune) bool { return !isInWord(c) && c != ' ' }
	names = strings.FieldsFunc(strings.ReplaceAll(strings.TrimSpace(line), "  ", "\t"), isMark)
	names = slices.DeleteFunc(names, func(name string) bool { return name == " " })
	if len(names) != 1 {
		isInLine := func(arrow string) bool { return !strings.HasSuffix(arrow, "to") && strings.Contains(line, arrow) }
		if i := slices.IndexFunc(arrows, isInLine); i >= 0 {
			arrow = arrows[i]
		}
		return names, arrow
	}
	switch words := strings.Fields(names[0]); {
	case len(words) == mostWords && words[1] == "to" && words[2] != "from":
		return []string{words[0], words[2]}, "to"
	case len(words) <= mostWords && !strings.Contains(line, "to start"):
		return words, ""
	}
	return nil, ""
}

// A column is a name such as "To", "end square" or "snake_head".
type column struct {
	role       role
	otherWords string // but for a kind, which only the first column may give
}

func newColumn(name string) column {
	words := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(name, "_", " ")), isKindsName)
	for i, word := range words {
		if r := roleOf(word); r != (role{}) {
			return column{r, strings.Join(slices.Delete(words, i, i+1), " ")}
		}
	}
	return column{}
}
