package boardfile

import (
	"strings"

	"golang.org/x/exp/slices"
)

// A columnOrder is what the latest line of column names, such as "To,From", says of the pairs below it.
type columnOrder struct {
	turned bool   // a pair has its end first
	arrow  string // the only one that is turned too
}

// read takes the text between two numbers.
func (o *columnOrder) read(gap string) {
	for _, line := range wholeLines(gap) {
		o.readColumns(strings.ToLower(line))
	}
}

// readColumns looks at the first column that names an end, and the one beside it. They
// must differ only in that. Top and tail turn nothing, since a list may give either
// kind from its top.
func (o *columnOrder) readColumns(line string) {
	names, arrow := columnNames(line)
	first := slices.IndexFunc(names, func(name string) bool { return newColumn(name).role != noRole })
	if first < 0 || first+1 == len(names) {
		return
	}
	left, right := newColumn(names[first]), newColumn(names[first+1])
	if areOpposite(left.role, right.role) && left.otherWords == right.otherWords {
		o.turned, o.arrow = left.role == destination, arrow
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
	role role
	// otherWords is the rest of the name: "square" for "end square". A kind is left out of it,
	// so that the columns "Ladder start" and "End" count as a pair.
	otherWords string
}

func newColumn(name string) column {
	words := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(name, "_", " ")), isKindsName)
	for i, word := range words {
		if r := roleNames[word]; r != noRole {
			return column{r, strings.Join(slices.Delete(words, i, i+1), " ")}
		}
	}
	return column{}
}
