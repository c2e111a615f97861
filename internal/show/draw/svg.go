// Package draw makes self-contained SVG pictures of boards. Meaning is carried
// by shape and text, and colour only adds to it.
package draw

import (
	"bytes"
	"fmt"
	"math"
)

const (
	margin     = 20.0
	headerSize = 76.0

	ink   = "#22303c"
	paper = "#ffffff"
)

// A point is a position, or a direction.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) unit() point           { return p.times(1 / p.length()) }
func (p point) left() point           { return point{p.y, -p.x} }
func (p point) String() string        { return fmt.Sprintf("%.1f,%.1f", p.x, p.y) }

// A canvas is an SVG being written. No text from the input reaches it, only
// numbers, so nothing needs escaping.
type canvas struct{ bytes.Buffer }

// newCanvas starts a picture with a title and a key above an area of the given size.
func newCanvas(area point, title, key, style string) *canvas {
	c, size := new(canvas), area.plus(point{2 * margin, headerSize + margin})
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0f %.0f" role="img">
<title>%s</title>
<style>
text{font-family:Verdana,"DejaVu Sans",sans-serif;fill:%s;text-anchor:middle}
.title{font-size:17px;font-weight:bold;text-anchor:start}
.key{font-size:12px;text-anchor:start}
%s</style>
<rect width="100%%" height="100%%" fill="%s"/>
`, size.x, size.y, size.x, size.y, title, ink, style, paper)
	c.text("title", point{margin, 34}, title)
	c.text("key", point{margin, 57}, key)
	return c
}

func (c *canvas) finish() []byte {
	c.WriteString("</svg>\n")
	return c.Bytes()
}

// group wraps what draw adds, with a title that shows when the pointer is over it.
func (c *canvas) group(class, title string, draw func()) {
	fmt.Fprintf(c, `<g class="%s"><title>%s</title>`, class, title)
	draw()
	c.WriteString("</g>\n")
}

func (c *canvas) text(class string, at point, text string) {
	fmt.Fprintf(c, `<text class="%s" x="%.1f" y="%.1f">%s</text>`, class, at.x, at.y, text)
}

func (c *canvas) box(class string, centre, size point, rounding float64) {
	corner := centre.minus(size.times(0.5))
	fmt.Fprintf(c, `<rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.0f"/>`, class, corner.x, corner.y, size.x, size.y, rounding)
}

func (c *canvas) dot(class string, centre point, radius float64) {
	fmt.Fprintf(c, `<circle class="%s" cx="%.1f" cy="%.1f" r="%.1f"/>`, class, centre.x, centre.y, radius)
}

func (c *canvas) path(class, steps string) {
	fmt.Fprintf(c, `<path class="%s" d="%s"/>`, class, steps)
}

// badge draws a short text in a pill that is wide enough for it.
func (c *canvas) badge(class string, centre point, text string, size float64) {
	c.box(class, centre, badgeSize(text, size), size)
	c.text(class+"-text", centre.plus(point{0, 0.36 * size}), text)
}

func badgeSize(text string, size float64) point {
	return point{max(1.8, 0.72*float64(len([]rune(text)))+0.7) * size, 1.8 * size}
}
