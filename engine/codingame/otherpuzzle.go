package codingame

import "example.com/snl/engine"

const otherPuzzleHint = `; this may be CodinGame's other "Snakes and Ladders", on a grid, which snl does not solve`

// gridLines says which of the first squares begin a line in the input of that other
// puzzle: a width and a height; the die's sides; the numbers of snakes and ladders.
var gridLines = [...]bool{false, true, true, false, true}

// An opening notes how the first squares are laid out.
type opening struct {
	lastLine int64
	squares  int
	differs  bool // from the other puzzle
}

func (o *opening) isOver() bool { return o.differs || o.squares == len(gridLines) }

func (o *opening) add(kind engine.Kind, line int64) {
	if !o.isOver() {
		o.differs = kind != engine.Forced || (line != o.lastLine) != gridLines[o.squares]
		o.lastLine = line
		o.squares++
	}
}

// mayBeOtherPuzzle needs two squares, since the narrowest grid declares no more.
func (d *Decoder) mayBeOtherPuzzle() bool {
	start, _ := d.track.Ends()
	return start == 0 && !d.opening.differs && d.opening.squares >= 2
}
