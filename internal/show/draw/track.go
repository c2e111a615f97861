package draw

import (
	"fmt"
	"strconv"

	"example.com/snl/engine"
	"example.com/snl/internal/show/prose"
)

const (
	// maxSquares keeps a picture to a size that a browser opens at once.
	maxSquares = 10_000
	// With more turns than this, arrows that leave their row would hide the board.
	maxTangledTurns = 40

	tileSize, tilePitch, rowPitch = 56.0, 64.0, 92.0
)

const trackStyle = `.tile{fill:#fff;stroke:#9aa7b1}
.visited{fill:#ffeeb0;stroke:` + ink + `;stroke-width:2.5}
.missed{fill:#a3321f;fill-opacity:.12;stroke:#a3321f;stroke-width:3;stroke-dasharray:7 4}
.index{font-size:10px;fill:#55636e}.content{font-size:16px;font-weight:bold}.long{font-size:8px}
.throw,.forced{fill:none;stroke:#1d3f8f;stroke-width:2}.forced{stroke:#a3321f;stroke-dasharray:6 4}
.throw-head{fill:#1d3f8f}.forced-head{fill:#a3321f}
.turn{fill:` + ink + `;stroke:#fff}.turn-text{font-size:11px;font-weight:bold;fill:#fff}
`

// A grid is the number of squares in a row.
type grid int

func gridFor(squares int) grid {
	switch {
	case squares <= 150:
		return 10
	case squares <= 800:
		return 20
	}
	return 50
}

func (g grid) tile(square int) point {
	row, column := (square-1)/int(g), (square-1)%int(g)
	return point{margin + (float64(column)+0.5)*tilePitch, headerSize + float64(row+1)*rowPitch - tileSize/2}
}

// Track draws a track that solver has searched, with the best game, or with the
// reachable squares if there is none.
func Track(track *engine.Track, solver *engine.Solver) ([]byte, error) {
	n := track.Len()
	if n > maxSquares {
		return nil, fmt.Errorf("a board of %d squares is too large to draw; the limit is 10,000 squares", n)
	}
	path, g := solver.Path(), gridFor(n)
	title := fmt.Sprintf("%d squares: E in %s", n, prose.Count(len(path), "turn"))
	key := "A disc numbers the turn that lands there. Solid arrows are throws; dashed ones are forced."
	visited := map[int]bool{}
	for _, turn := range path {
		visited[turn.From], visited[turn.To] = true, true
	}
	if len(path) == 0 {
		title, key = fmt.Sprintf("%d squares: impossible", n), "A game can reach only the squares with a heavy border. E, in a dashed ring, is not among them."
	} else if len(path) > maxTangledTurns {
		key = "A disc numbers the turn that lands there. Within a row, throws are solid and forced moves dashed."
	}
	rows := (n + int(g) - 1) / int(g)
	svg := newCanvas(point{float64(g) * tilePitch, float64(rows) * rowPitch}, title, key, trackStyle)
	for square := 1; square <= n; square++ {
		drawTile(svg, track, square, g.tile(square), visited[square] || len(path) == 0 && solver.Reached(square))
	}
	if len(path) == 0 {
		_, end := track.Ends()
		svg.box("missed", g.tile(end), point{tileSize + 5, tileSize + 5}, 14)
	}
	for _, turn := range path {
		if from, to := g.tile(turn.From), g.tile(turn.To); from.y == to.y || len(path) <= maxTangledTurns {
			drawArrow(svg, from, to, turn.Roll == 0)
		}
	}
	for i, turn := range path {
		svg.group("move", fmt.Sprintf("turn %d from %d to %d", i+1, turn.From, turn.To), func() {
			svg.badge("turn", g.tile(turn.To).plus(point{0, tileSize/2 - 1}), strconv.Itoa(i+1), 11)
		})
	}
	return svg.finish(), nil
}

func drawTile(svg *canvas, track *engine.Track, number int, at point, marked bool) {
	square, _ := track.Square(number)
	border, font := "tile", "content"
	if marked {
		border = "visited"
	}
	content := [...]string{engine.Forced: strconv.Itoa(square.Move), engine.Throw: "R", engine.Start: "S", engine.End: "E"}[square.Kind]
	if len(content) > 5 {
		font = "long"
	}
	svg.box(border, at, point{tileSize, tileSize}, 6)
	svg.text("index", at.plus(point{0, -14}), strconv.Itoa(number))
	svg.text(font, at.plus(point{0, 9}), content)
	svg.WriteByte('\n')
}

// drawArrow arches over a row, or runs between the facing edges of two rows.
// It leaves a tile on the right and arrives on the left, so arrows do not meet.
func drawArrow(svg *canvas, from, to point, forced bool) {
	leave, arrive := point{0, -1}, point{0, -1}
	if to.y > from.y {
		leave.y = 1
	} else if to.y < from.y {
		arrive.y = 1
	}
	start := from.plus(point{20, leave.y * tileSize / 2})
	tip := to.plus(point{-20, arrive.y * tileSize / 2})
	base := tip.plus(arrive.times(9))
	class := "throw"
	if forced {
		class = "forced"
	}
	svg.path(class, fmt.Sprintf("M%vC%v %v %v", start, start.plus(leave.times(30)), base.plus(arrive.times(21)), base))
	svg.path(class+"-head", fmt.Sprintf("M%vL%vL%vZ", tip, base.plus(point{5, 0}), base.minus(point{5, 0})))
}
