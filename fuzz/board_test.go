package fuzz

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/boardfile"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// A boardStyle has formats for what comes before the jumps, and for each. The
// first gets the numbers of jumps, ladders and snakes; the second a start, an end,
// an ordinal, a kind, and the lower and the higher square.
type boardStyle struct {
	heading, jump string
	groups        [2]string // if set, the ladders stand under the first, and then the snakes under the second
	doubtful      bool      // it may be refused, even with nothing added
}

var boardStyles = []boardStyle{
	{jump: "%[1]d,%[2]d "},
	{jump: "%[1]d: %[2]d, "},
	{jump: "(%[1]d, %[2]d), "},
	{jump: "\"%[1]d\": '%[2]d',\r\n"},
	{jump: "%[1]d-%[2]d; "},
	{jump: "%[4]s %[1]d to %[2]d # 5\r"},
	{jump: "%[1]d → %[2]d\t"},
	{jump: "next[%[1]d] = %[2]d; "},
	{jump: "%[1]d ~ %[2]d /* 4 14\n*/ "},
	{jump: "%[4]s #%[3]d: %[1]d -> %[2]d, "},
	{jump: "%[3]d. %[1]d goes to %[2]d\n"},
	{jump: "{\"end\": %[2]d,\n\"start\": %[1]d},\n"},
	{jump: "add_%[4]s(from=%[1]d, to=%[2]d)\n"},
	{heading: "%[1]d\n", jump: "%[1]d %[2]d\n"},
	{heading: "%[2]d %[3]d\n", jump: "%[1]d %[2]d\n"},
	{heading: "Jumps: %[1]d\n| To | From |\n", jump: "| %[2]d | %[1]d |\n"},
	{heading: "%[1]d\ndst,src\n", jump: "%[2]d,%[1]d\n", doubtful: true},
	{jump: "%[5]d,%[6]d,%[4]s\n", doubtful: true},
	{jump: "# %[4]s\n%[6]d %[5]d\n", doubtful: true},
	{jump: "{top: %[6]d, bottom: %[5]d, kind: %[4]s}\n", doubtful: true},
	{heading: "%[1]d\nEnd,Begin\n", jump: "%[2]d,%[1]d\n", doubtful: true},
	{heading: "%[1]d\n| Goal | Start |\n", jump: "| %[2]d | %[1]d |\n", doubtful: true},
	{heading: "%[1]d\nboard = {", jump: "%[1]d: %[2]d,\n", doubtful: true},
	{heading: "%[1]d\n{\"dice\": [1, 6], \"jumps\": [", jump: "[%[1]d, %[2]d], ", doubtful: true},
	{jump: "%[1]d %[2]d\n", groups: [2]string{"Leitern\n", "Schlangen\n"}},
	{jump: "%[1]d -> %[2]d\n", groups: [2]string{"Ladders\n", "Snakes\n"}},
	{jump: "%[1]d -> %[2]d\n", groups: [2]string{"## Ladders\n", "## Snakes\n"}},
	{jump: "%[1]d,%[2]d,%[4]s\n"},
	{jump: "/* %[4]s */ %[1]d %[2]d\n"},
	{jump: "{end: %[2]d, kind: %[4]s, start: %[1]d}\n"},
	{jump: "%[5]d-%[6]d, ", groups: [2]string{"Leitern: ", "\nSchlangen: "}, doubtful: true},
}

func (s boardStyle) isGrouped() bool { return s.groups[0] != "" }

func (s boardStyle) isLabelled() bool {
	return strings.Contains(s.jump, "%[4]s") || strings.Contains(s.groups[0], "Ladders")
}

// plainAsides are lines that people put among a board's jumps, and that label no jump.
var plainAsides = []string{
	"Snakes and Ladders", "Bob's board", "Printed in 1998", "Back to start", "How to start", "From start to finish",
	"At the end, start again", "For 2-4 players", "Ages 3 to 8, and 2-6 players", "dice: 1-6",
	`{"start": 1, "end": 100}`, "Squares 1 ~ 100", "ends = [14, 31]", "#N/A,14", "# 9 31", "/* 16 -> 6 */", "// to, from",
	`"sides": [1, 6]`, "players 2 4", "window = (80, 60)", "2 to 6 may play", "1,4,25",
}

// asides adds lines that name one kind.
var asides = append(slices.Clone(plainAsides), "Mind the snake", "LADDERS", "Ladder game, 2-4 players", "ladder_ends = [14, 31]")

// write returns the heading with the first jump, and then each of the others. The jump that
// starts on the square turned, if any does, keeps its label but has its numbers swapped.
func (s boardStyle) write(board *engine.Board, turned int) (parts []string) {
	ladders := 0
	for from, to := range board.Jumps() {
		kind, at := "snake", len(parts)
		if to > from {
			kind = "ladder"
			if s.isGrouped() {
				at = ladders
			}
			ladders++
		}
		if from == turned {
			from, to = to, from
		}
		parts = slices.Insert(parts, at, fmt.Sprintf(s.jump, from, to, len(parts)+1, kind, min(from, to), max(from, to)))
	}
	if s.isGrouped() {
		parts[0], parts[ladders] = s.groups[0]+parts[0], s.groups[1]+parts[ladders]
	}
	if s.heading != "" {
		parts[0] = fmt.Sprintf(s.heading, len(parts), ladders, len(parts)-ladders) + parts[0]
	}
	return parts
}

// withAsides puts each aside that has a place, and then the comment, between the parts.
func withAsides(parts []string, places []byte, comment string) string {
	lines := append(asides[:len(asides):len(asides)], "// "+strings.NewReplacer("\n", "", "\r", "").Replace(comment))
	var text strings.Builder
	for at, part := range append(parts, "") {
		for i, place := range places[:min(len(places), len(lines))] {
			if int(place) == at {
				fmt.Fprintf(&text, "\n%s\n", lines[i])
			}
		}
		text.WriteString(part)
	}
	return text.String()
}

func hasBothKinds(board *engine.Board) bool {
	leadsUp := map[bool]bool{}
	for from, to := range board.Jumps() {
		leadsUp[to > from] = true
	}
	return len(leadsUp) == 2
}

// FuzzBoard writes a known board in some style, and adds titles, comments and sentences.
// It must be read as that board, or refused. If turn is not 0 and the list labels both
// kinds, one jump is turned round, as by a typing error, and the list must be refused.
func FuzzBoard(f *testing.F) {
	const nowhere = 255
	for style := range boardStyles {
		for turn := range uint8(4) {
			f.Add(uint64(style)+uint64(turn), uint8(style), turn, []byte{}, "")
		}
		for aside := range len(asides) + 1 {
			f.Add(uint64(aside), uint8(style), uint8(0), append(bytes.Repeat([]byte{nowhere}, aside), byte(aside+style)%3), "4 14")
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, styleIndex, turn uint8, places []byte, comment string) {
		r, style := gen.NewRand(seed), boardStyles[int(styleIndex)%len(boardStyles)]
		jumps := gen.FairCase(r, 1, r.Between(1, 12), 0).Jumps
		if style.isGrouped() { // only a list of some length shows a heading in another language
			jumps = append(jumps, naive.Jump{From: 3, To: 22}, naive.Jump{From: 8, To: 30}, naive.Jump{From: 27, To: 5}, naive.Jump{From: 61, To: 18})
		}
		want := difftest.Board(t, jumps)
		turned := 0
		if turn != 0 && style.isLabelled() && hasBothKinds(want) {
			turned = jumps[int(turn)%len(jumps)].From
		}
		if turned != 0 { // an aside such as LADDERS might give the turned jump a label that fits
			places = places[:min(len(places), len(plainAsides))]
		}
		if turned != 0 && style.isGrouped() { // even a title would end a heading
			places = nil
		}
		parts := style.write(want, turned)
		text := withAsides(parts, places, comment)
		got, notice, err := boardfile.Read(strings.NewReader(text))
		to, _ := want.Jump(1)
		mayBeStray := to == 100 || len(parts) == 1
		if err != nil && turned == 0 && !mayBeStray && !style.doubtful && text == strings.Join(parts, "") {
			t.Fatalf("%q was refused: %v", text, err)
		}
		tookAJumpForCounts := notice != "" && style.heading == "" // and said so
		if err == nil && turned != 0 {
			t.Fatalf("%q was read, though its jump from %d is turned round", text, turned)
		}
		if err == nil && *got != *want && !tookAJumpForCounts {
			t.Fatalf("%q was misread", text)
		}
	})
}

// FuzzBoardRefusal gives any bytes to the reader of boards. A refusal must be one line with a place.
func FuzzBoardRefusal(f *testing.F) {
	f.Add([]byte("c(1, 4, 9, 21)\n16: -10"))
	f.Add([]byte("1 2\nTo,From\n/* 3 */ Snake #1: 6 | 16\n2\nhead=47\ntail=26 next[14] = 4\n1. For 2-4\n#N/A"))
	f.Fuzz(func(t *testing.T, text []byte) {
		_, _, err := boardfile.Read(bytes.NewReader(text))
		if err == nil {
			return
		}
		refusal, refused := errors.AsType[*fastio.InputError](err)
		if !refused || refusal.Line < 1 || refusal.Line > int64(len(text))+1 || refusal.Column < 1 || strings.ContainsAny(err.Error(), "\r\n") {
			t.Fatalf("%.200q: got %q", text, err)
		}
	})
}
