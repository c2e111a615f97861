package boardfile

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/exp/slices"
)

// A role is the end of a jump that a name stands for: positive for a start, and its negative for that end.
type role int8

const destination, noRole, start, head, bottom role = -1, 0, 1, 2, 3

// A kind is the way that a jump runs, or that its label says it does. Kinds form a bit set.
type kind uint8

const noKind, ladder, snake, bothKinds kind = 0, 1, 2, 3

// The vocabulary. Only the doubts use looseRoleNames and fillers.
var (
	roleNames = map[string]role{
		"from": start, "start": start, "source": start,
		"to": destination, "end": destination, "dest": destination, "destination": destination,
		"head": head, "tail": -head, "bottom": bottom, "top": -bottom,
	}
	looseRoleNames = map[string]role{"src": start, "dst": destination, "target": destination, "finish": destination, "finishes": destination}
	kindNames      = map[string]kind{"ladder": ladder, "snake": snake, "chute": snake}
	kindLetters    = map[string]kind{"L": ladder, "S": snake}
	fillers        = []string{"jump", "jumps", "square", "from", "a", "and", "l", "s"}
)

func areOpposite(a, b role) bool { return a != noRole && a == -b }

// role goes by the name before the number's :, = or =>.
func (n number) role() role {
	gap := strings.TrimSpace(n.gap)
	for _, sign := range []string{":", "=", "=>"} {
		if before, found := strings.CutSuffix(gap, sign); found {
			before = strings.TrimRight(strings.TrimSpace(before), quotes)
			return roleNames[strings.ToLower(before[len(strings.TrimRightFunc(before, isInWord)):])]
		}
	}
	return noRole
}

func isInWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' }

func isKindsName(word string) bool { return kindNames[strings.ToLower(word)] != noKind }

// The S of "BOB'S" does not stand alone.
var wholeWords = lazyRegexp(`[\pL\d_]+(?:['’]\pL+)?`)

// looseWords also splits camelCase and snake_case.
var looseWords = lazyRegexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\pL+`)

func wordsIn(text string) []string {
	return strings.Fields(strings.ToLower(strings.Join(looseWords().FindAllString(text, -1), " ")))
}

// looseRoles returns the starts and ends that a text names, in the plural too.
func looseRoles(text string) (roles []role) {
	for _, word := range wordsIn(text) {
		singular := strings.TrimSuffix(word, "s")
		r := cmp.Or(roleNames[singular], looseRoleNames[singular], looseRoleNames[word])
		if r == start || r == destination {
			roles = append(roles, r)
		}
	}
	return roles
}

func kindsIn(text string) (found kind) {
	for _, word := range wholeWords().FindAllString(text, -1) {
		found |= kindLetters[word]
		for name, named := range kindNames {
			if strings.Contains(strings.ToLower(word), name) {
				found |= named
			}
		}
	}
	return found
}

// labelAfter returns the label that holds after some words. Both kinds together are a title.
func labelAfter(words string, before kind) kind {
	return [...]kind{noKind: before, ladder: ladder, snake: snake, bothKinds: noKind}[kindsIn(words)]
}

// Headings are what the words so far say of the jumps after them.
type headings struct {
	label  kind
	turned bool   // a pair has its end first
	arrow  string // the only one that is turned too
}

// read takes the text between two numbers.
func (h *headings) read(gap string) {
	for part := range strings.Lines(gap) {
		h.label = labelAfter(part, h.label)
	}
	for _, line := range wholeLines(gap) {
		h.readColumns(strings.ToLower(line))
	}
}

// readColumns looks at the first column that names an end, and the one beside it. They
// must differ only in that. Top and tail turn nothing, since a list may give either
// kind from its top.
func (h *headings) readColumns(line string) {
	names, arrow := columnNames(line)
	first := slices.IndexFunc(names, func(name string) bool { return newColumn(name).role != noRole })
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
		if r := roleNames[word]; r != noRole {
			return column{r, strings.Join(slices.Delete(words, i, i+1), " ")}
		}
	}
	return column{}
}
