package draw

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/show/prose"
)

const (
	cellSize = 68.0
	jumpKey  = "Up a ladder; down a snake from its head."
	tokenKey = " P2,5 is players 2 and 5, and ×9 is nine tokens."
)

const boardStyle = `.light{fill:#fdf8ec}.dark{fill:#e3edf2}.goal{fill:#ffd966}
.frame{fill:none;stroke:` + ink + `;stroke-width:2}
.number{fill:#fff;fill-opacity:.8}.number-text{font-size:11px}
.rails,.rungs{fill:none;stroke:#8a5a22;stroke-width:3.5;stroke-linecap:round}.rungs{stroke-width:2.5}
.body{fill:#5aa469;stroke:#1f4d2b;stroke-width:1.5;stroke-linejoin:round}
.spots{fill:none;stroke:#e7f5d9;stroke-width:2.5;stroke-dasharray:1 9;stroke-linecap:round}
.tongue{fill:none;stroke:#b3261e;stroke-width:1.5}.eye{fill:#fff;stroke:#111;stroke-width:1.2}
.token{fill:#1d3f8f;stroke:#fff;stroke-width:1.5}.token-text{font-size:12px;font-weight:bold;fill:#fff}
.pile{fill:#fff;stroke:#1d3f8f;stroke-width:2}.pile-text{font-size:11px;font-weight:bold;fill:#1d3f8f}
`

// cell returns the middle of a square. Rows run back and forth from the bottom left.
func cell(square int) point {
	row, column := (square-1)/10, (square-1)%10
	if row%2 == 1 {
		column = 9 - column
	}
	return point{margin + (float64(column)+0.5)*cellSize, headerSize + (9.5-float64(row))*cellSize}
}

// Board draws a played case: its jumps, and where the tokens end.
func Board(c *uva.Case) []byte {
	outcome := "no winner"
	if winner, won := c.Game.Winner(); won {
		outcome = fmt.Sprintf("player %d wins", winner)
	}
	title := fmt.Sprintf("Case %d: %s, %s, %s", c.Number, prose.Count(c.Players, "player"), prose.Count(c.Game.RollsPlayed(), "roll"), outcome)
	key := jumpKey
	if c.Players > 0 {
		key += tokenKey
	}
	svg := drawBoard(&c.Board, title, key)
	drawTokens(svg, c.Game.Positions())
	return svg.finish()
}

// BareBoard draws a board on its own.
func BareBoard(board *engine.Board) []byte {
	return drawBoard(board, prose.Jumps(board.Jumps()), jumpKey).finish()
}

func drawBoard(board *engine.Board, title, key string) *canvas {
	area := point{10 * cellSize, 10 * cellSize}
	svg := newCanvas(area, title, key, boardStyle)
	for square := 1; square <= engine.LastSquare; square++ {
		shade := []string{"dark", "light"}[square%2]
		if square == engine.LastSquare {
			shade = "goal"
		}
		svg.box(shade, cell(square), point{cellSize, cellSize}, 0)
	}
	svg.box("frame", point{margin, headerSize}.plus(area.times(0.5)), area, 0)
	drawJumps(svg, board)
	for square := 1; square <= engine.LastSquare; square++ {
		svg.badge("number", cell(square).plus(point{-18, -22}), strconv.Itoa(square), 10)
	}
	return svg
}

// drawJumps draws the snakes last, and from the top, so that little hides a head.
func drawJumps(svg *canvas, board *engine.Board) {
	for _, up := range []bool{true, false} {
		for from := engine.LastSquare - 1; from >= 1; from-- {
			to, ok := board.Jump(from)
			if !ok || (to > from) != up {
				continue
			}
			kind, draw := "snake", drawSnake
			if up {
				kind, draw = "ladder", drawLadder
			}
			svg.group(kind, fmt.Sprintf("%s from %d to %d", kind, from, to), func() { draw(svg, cell(from), cell(to)) })
		}
	}
}

// namedPlayers is the most players that a tooltip lists.
const namedPlayers = 20

func drawTokens(svg *canvas, positions []uint8) {
	var count [engine.LastSquare + 1]int
	var first [engine.LastSquare + 1][]string
	for i, square := range positions {
		count[square]++
		if count[square] <= namedPlayers {
			first[square] = append(first[square], strconv.Itoa(i+1))
		}
	}
	for square, n := range count {
		at := cell(square).plus(point{0, 20})
		if n == 1 {
			svg.group("tokens", fmt.Sprintf("player %s on %d", first[square][0], square), func() {
				svg.badge("token", at, "P"+first[square][0], 12)
			})
		} else if n > 1 {
			drawPile(svg, at, square, n, first[square])
		}
	}
}

// drawPile names the players on the pile itself if they fit in a square.
func drawPile(svg *canvas, at point, square, count int, players []string) {
	const widestLabel = 7
	label := "P" + strings.Join(players, ",")
	if len(label) > widestLabel {
		label = fmt.Sprint("×", count)
	}
	if count > len(players) {
		players = append(players, fmt.Sprint(count-len(players), " more"))
	}
	svg.group("tokens", fmt.Sprintf("%d players on %d: %s", count, square, prose.List(players)), func() {
		svg.box("pile", at.minus(point{0, 4}), badgeSize(label, 11), 11)
		svg.badge("pile", at, label, 11)
	})
}
