package report

import (
	"fmt"
	"math"
	"strings"

	"example.com/snl/engine/odds"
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

// lengthChart is empty if most games that end outlast Chain.Lengths.
func lengthChart(c *odds.Chain) string {
	width := rowWidth(c)
	if width == 0 {
		return ""
	}
	var bars []bar
	left := c.FinishChance()
	for rolls, chance := range c.Lengths() {
		if (rolls-1)%width == 0 {
			bars = append(bars, bar{label: span(rolls, rolls+width-1)})
		}
		bars[len(bars)-1].chance += chance
		left -= chance
		if rolls%width == 0 && left <= (1-chartShare)*c.FinishChance() {
			break
		}
	}
	bars = append(bars, bar{"more", max(0, left)})
	if _, sure := c.MeanRolls(); !sure {
		bars = append(bars, bar{"never", 1 - c.FinishChance()})
	}
	return "\nRolls that one token takes:\n" + drawBars(bars)
}

// rowWidth returns the rolls in a row, which is 1, 2 or 5 times a power of ten.
func rowWidth(c *odds.Chain) int {
	covered, finished := 0, 0.0
	for rolls, chance := range c.Lengths() {
		covered, finished = rolls, finished+chance
		if finished >= chartShare*c.FinishChance() {
			break
		}
	}
	if finished < c.FinishChance()/2 {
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
