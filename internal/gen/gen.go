// Package gen makes inputs that are valid under the problems' statements.
//
// The same shape, seed and size give the same bytes on every platform and in
// every release, so a change to how a shape draws its numbers is a break.
// Add a new shape instead.
package gen

import (
	"fmt"
	"strings"
)

const defaultScale = 60

// A Size fixes counts of an input. A shape chooses those that are 0.
type Size struct {
	Cases, Players, Jumps, Rolls int // replay
	Squares                      int // shortest

	// Scale is about the most rolls or squares that a shape chooses by itself.
	Scale int
}

func (s Size) scale() int {
	if s.Scale == 0 {
		return defaultScale
	}
	return s.Scale
}

// A Shape is a named kind of input that aims at a mistake or a limit.
type Shape struct {
	Name    string
	Summary string
	Large   bool // by default, whatever the scale
}

// The shapes that both problems have.
const (
	Random = "random"
	Max    = "max"
)

func findShape(shapes []Shape, name string) (int, error) {
	var names []string
	for i, shape := range shapes {
		if shape.Name == name {
			return i, nil
		}
		names = append(names, shape.Name)
	}
	return 0, fmt.Errorf("unknown shape %q; the shapes are %s", name, strings.Join(names, ", "))
}

// checkCount passes a count of 0, which is one left to the shape.
func checkCount(shape, name string, count, low, high int) error {
	if count != 0 && (count < low || count > high) {
		return fmt.Errorf("%s must be from %d to %d for shape %s, not %d", name, low, high, shape, count)
	}
	return nil
}
