package draw

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

type element struct {
	XMLName  xml.Name
	Class    string    `xml:"class,attr"`
	X        float64   `xml:"x,attr"`
	Y        float64   `xml:"y,attr"`
	Steps    string    `xml:"d,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func parse(t *testing.T, svg []byte) element {
	t.Helper()
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil || root.XMLName.Space != "http://www.w3.org/2000/svg" {
		t.Fatalf("not an SVG: %v", err)
	}
	for _, banned := range []string{"NaN", "href", "url(", "%!"} {
		if bytes.Contains(svg, []byte(banned)) {
			t.Fatalf("the picture holds %q", banned)
		}
	}
	return root
}

func (e element) all(classes ...string) (found []element) {
	for _, child := range e.Children {
		if slices.Contains(classes, child.Class) {
			found = append(found, child)
		}
		found = append(found, child.all(classes...)...)
	}
	return found
}

func (e element) at() point { return point{e.X, e.Y} }

// squareAt finds the square that holds a point by the labels that were drawn,
// each of which is the given offset from the middle of its square.
func squareAt(labels []element, offset, p point) string {
	return slices.MinFunc(labels, func(a, b element) int {
		return int(a.at().minus(offset).minus(p).length() - b.at().minus(offset).minus(p).length())
	}).Text
}

func TestTheGridRunsBackAndForth(t *testing.T) {
	for square, want := range map[int]point{1: {0, 9}, 10: {9, 9}, 11: {9, 8}, 20: {0, 8}, 21: {0, 7}, 100: {0, 0}} {
		if got := cell(square).minus(cell(100)).times(1 / cellSize); got.minus(want).length() > 0.01 {
			t.Errorf("square %d is at %v, want %v", square, got, want)
		}
	}
}

func TestABoardShowsItsJumpsAndTokens(t *testing.T) {
	r := gen.NewRand(1)
	for range 20 {
		c := gen.FairCase(r, r.Between(0, 60), r.Between(0, 50), r.Between(0, 300))
		played, err := uva.NewDecoder(bytes.NewReader(gen.ReplayText(c))).Next()
		if err != nil {
			t.Fatal(err)
		}
		root := parse(t, Board(played))
		labels := root.all("number-text")
		square := func(p point) string { return squareAt(labels, point{-18, -18}, p) }

		var got, want []string
		for _, jump := range root.all("ladder", "snake") {
			var from, to point
			if line := jump.all("rails", "spots")[0].Steps; jump.Class == "ladder" {
				fmt.Sscanf(line, "M%f,%fL%f,%f", &from.x, &from.y, &to.x, &to.y)
			} else {
				fmt.Sscanf(line, "M %f,%f", &from.x, &from.y)
				fmt.Sscanf(line[strings.LastIndex(line, " "):], " %f,%f", &to.x, &to.y)
			}
			got = append(got, jump.Class+" "+square(from)+" "+square(to))
		}
		for _, label := range root.all("token-text", "pile-text") {
			got = append(got, label.Text+" "+square(label.at()))
		}

		for _, jump := range c.Jumps {
			want = append(want, fmt.Sprint(map[bool]string{true: "ladder ", false: "snake "}[jump.To > jump.From], jump.From, jump.To))
		}
		positions := c.Play().Positions
		piles := map[uint8][]string{}
		for i, at := range positions {
			piles[at] = append(piles[at], fmt.Sprint(i+1))
		}
		for at, players := range piles {
			label := "P" + strings.Join(players, ",")
			if len(label) > 7 {
				label = fmt.Sprint("×", len(players))
			}
			want = append(want, fmt.Sprint(label, " ", at))
		}
		slices.Sort(got)
		if slices.Sort(want); len(labels) != 100 || !slices.Equal(got, want) {
			t.Fatalf("%d squares show %q, want %q", len(labels), got, want)
		}
	}
}

func TestAPileSaysWhoIsThere(t *testing.T) {
	c, _ := uva.NewDecoder(strings.NewReader("30 0 3\n2 4 2")).Next()
	for _, want := range []string{">2 players on 3: 1 and 3<", ">P1,3<", ">27 players on 1: 4, 5, 6, ", " 22, 23 and 7 more<", ">×27<"} {
		if !bytes.Contains(Board(c), []byte(want)) {
			t.Errorf("the picture does not have %s", want)
		}
	}
}

func picture(t *testing.T, track naive.Track) ([]byte, error) {
	drawn, solver := difftest.EngineTrack(t, track), new(engine.Solver)
	solver.Solve(drawn)
	return Track(drawn, solver)
}

func TestATrackShowsItsBestGameOrItsReach(t *testing.T) {
	for _, shape := range gen.ShortestShapes() {
		for _, squares := range []int{9, 77, 300} {
			track, _ := gen.Shortest(shape.Name, 1, gen.Size{Squares: squares})
			svg, err := picture(t, track)
			if err != nil {
				t.Fatal(err)
			}
			root, best, marked := parse(t, svg), track.Best(), track.Reachable()
			labels, discs := root.all("index"), root.all("turn-text")
			if best != nil {
				marked = map[int]bool{track.Find('S'): true}
			}
			if len(discs) != len(best) {
				t.Fatalf("%s: %d discs for %d turns", shape.Name, len(discs), len(best))
			}
			for i, turn := range best {
				marked[turn.To] = true
				if on := squareAt(labels, point{0, -45}, discs[i].at()); discs[i].Text != fmt.Sprint(i+1) || on != fmt.Sprint(turn.To) {
					t.Fatalf("%s: disc %s is on %s, want %d on %d", shape.Name, discs[i].Text, on, i+1, turn.To)
				}
			}
			if rings := root.all("missed"); best == nil && (len(rings) != 1 || squareAt(labels, point{30, 16}, rings[0].at()) != fmt.Sprint(track.Find('E'))) || best != nil && rings != nil {
				t.Fatalf("%s: E must have a ring exactly if it cannot be reached; got %v", shape.Name, rings)
			}
			text := fmt.Sprintln(len(labels))
			for i, tile := range root.all("tile", "visited") {
				if (tile.Class == "visited") != marked[i+1] {
					t.Fatalf("%s: square %d is drawn as %s", shape.Name, i+1, tile.Class)
				}
			}
			for _, content := range root.all("content") {
				text += content.Text + "\n"
			}
			difftest.SameText(t, []byte(text), gen.ShortestText(track))
		}
	}
}

func TestTheLargestTrackThatIsDrawn(t *testing.T) {
	track := append(naive.Track{{Letter: 'S'}, {Letter: 'E'}}, make(naive.Track, maxSquares-2)...)
	if _, err := picture(t, track); err != nil {
		t.Error(err)
	}
	if _, err := picture(t, append(track, naive.Square{})); err == nil || !strings.Contains(err.Error(), "10001 squares is too large") {
		t.Errorf("got %v", err)
	}
}
