package boardfile

import (
	"cmp"
	"strings"
	"unicode"
)

// A role is the end of a jump that a name stands for: "from" has the role start, and "to" the role
// destination. Two roles make a jump if one is the negative of the other, and the jump starts at the
// positive one. So "tail" is -head, and "top" is -bottom.
type role int8

const destination, noRole, start, head, bottom role = -1, 0, 1, 2, 3

// A kind is the way that a jump runs, or that its label says it does. Kinds form a bit set.
type kind uint8

const noKind, ladder, snake, bothKinds kind = 0, 1, 2, 3

func (k kind) String() string { return [...]string{"no kind", "ladder", "snake", "both kinds"}[k] }

func (k kind) opposite() kind { return bothKinds ^ k }

// way is only for a ladder or a snake.
func (k kind) way() string { return [...]string{ladder: "up", snake: "down"}[k] }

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
