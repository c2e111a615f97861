package report

import (
	"fmt"
	"iter"
	"math"
	"strings"
)

const (
	chartRows  = 12
	chartWidth = 40
	// chartShare is the part of the games that end which the rows should cover.
	chartShare = 0.95
)

type bar struct {
	label  string
	chance float64
}

// A chart shows how long games last.
type chart struct {
	title   string
	lengths iter.Seq2[int, float64]
	ending  float64 // the chance that a game ends
	sure    bool    // that is 1, and not just rounded to it
}

// String is empty if most games that end outlast the lengths.
func (c chart) String() string {
	width := c.rowWidth()
	if width == 0 {
		return ""
	}
	var bars []bar
	left := c.ending
	for length, chance := range c.lengths {
		if (length-1)%width == 0 {
			bars = append(bars, bar{label: span(length, length+width-1)})
		}
		bars[len(bars)-1].chance += chance
		left -= chance
		if length%width == 0 && left <= (1-chartShare)*c.ending {
			break
		}
	}
	bars = append(bars, bar{"more", max(0, left)})
	if !c.sure {
		bars = append(bars, bar{"never", 1 - c.ending})
	}
	return "\n" + c.title + ":\n" + drawBars(bars)
}

// rowWidth returns the lengths in a row, which is 1, 2 or 5 times a power of ten.
func (c chart) rowWidth() int {
	covered, finished := 0, 0.0
	for length, chance := range c.lengths {
		covered, finished = length, finished+chance
		if finished >= chartShare*c.ending {
			break
		}
	}
	if finished < c.ending/2 {
		return 0
	}
	for power := 1; ; power *= 10 {
		for _, width := range []int{power, 2 * power, 5 * power} {
			if width*chartRows >= covered {
				return width
			}
		}
	}
}

func span(first, last int) string {
	if first == last {
		return fmt.Sprint(first)
	}
	return fmt.Sprint(first, "-", last)
}

func drawBars(bars []bar) string {
	tallest, labelWidth := 0.0, 0
	for _, b := range bars {
		tallest, labelWidth = max(tallest, b.chance), max(labelWidth, len(b.label))
	}
	var text strings.Builder
	for _, b := range bars {
		marks := strings.Repeat("#", int(math.Round(chartWidth*b.chance/tallest)))
		line := fmt.Sprintf("  %*s %5.1f%% %s", labelWidth, b.label, 100*b.chance, marks)
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
