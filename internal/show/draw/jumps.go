package draw

import (
	"fmt"
	"math"
	"strings"
)

func drawLadder(svg *canvas, foot, top point) {
	const halfWidth, rungGap = 7, 14
	along := top.minus(foot)
	side := along.unit().left().times(halfWidth)
	var rungs strings.Builder
	count := math.Round(along.length() / rungGap)
	for i := 0.5; i < count; i++ {
		middle := foot.plus(along.times(i / count))
		fmt.Fprintf(&rungs, "M%vL%v", middle.plus(side), middle.minus(side))
	}
	svg.path("rails", fmt.Sprintf("M%vL%vM%vL%v", foot.plus(side), top.plus(side), foot.minus(side), top.minus(side)))
	svg.path("rungs", rungs.String())
}

// drawSnake winds a body that thins to a point around the line from head to tail.
func drawSnake(svg *canvas, head, tail point) {
	const halfWidth, swing, bendLength, stepsPerBend = 6.5, 11, 55, 10
	along := tail.minus(head)
	bends := max(2, math.Round(along.length()/bendLength))
	spine := func(t float64) point {
		return head.plus(along.times(t)).plus(along.unit().left().times(swing * math.Sin(t*bends*math.Pi)))
	}
	heading := func(t float64) point { return spine(t + 0.001).minus(spine(t)).unit() }

	var middle, left, right string
	for step, steps := 0.0, bends*stepsPerBend; step <= steps; step++ {
		t := step / steps
		side := heading(t).left().times(halfWidth * math.Sqrt(1-t*t*t))
		middle = fmt.Sprint(middle, " ", spine(t))
		left = fmt.Sprint(left, " ", spine(t).plus(side))
		right = fmt.Sprint(" ", spine(t).minus(side), right)
	}
	forward := heading(0).times(-1)
	side, fork := forward.left(), head.plus(forward.times(16))
	svg.path("tongue", fmt.Sprintf("M%vL%vl%vM%[2]vl%[4]v", head, fork, forward.times(4).plus(side.times(3)), forward.times(4).minus(side.times(3))))
	svg.path("body", "M"+left+right+"Z")
	svg.path("spots", "M"+middle)
	svg.dot("body", head, 10.5)
	svg.dot("eye", head.plus(forward.times(3)).plus(side.times(4.5)), 2.4)
	svg.dot("eye", head.plus(forward.times(3)).minus(side.times(4.5)), 2.4)
}
