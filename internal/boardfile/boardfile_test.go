package boardfile

import (
	"bytes"
	"encoding/binary"
	"maps"
	"strings"
	"testing"

	"example.com/snl/fastio"
	"example.com/snl/internal/testkit/difftest"
)

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	want := map[int]int{1: 38, 16: 6}
	for _, text := range []string{
		"1 38\n16\t6", "1,38 16,6", "1,38, 16,6", "1;38\r16 ; 6\r\n", "1-38 16–6", "1 - 38, 16- 6", "1 38, 16 6", "1 38 | 16 6",
		"Ladders\n1 -> 38\nSnakes\n16 to 6.", "1=>38; 16 → 6", "1to38 and 16 to6", "- 1\u00a038\n* 16 6",
		"{1: 38,\n 16: 6}", "[(1, 38), (16, 6)]", "[[1,38],[16,6]]", `{"1": "38", '16': 6}`, `"1,38","16,6"`, "“1” “38”\n16 6",
		"board2 = map[uint8]uint8{1: 38, 16: 6} // 100 squares", "# 3 jumps\n1 38 # 9\n16 6", "01 38\n1 38\n016 6\n\x1a",
		"\xe9chelle 1 38\n16 6", "\ufeff1 38\n16 6",
		string(difftest.UTF16(binary.LittleEndian, "1 → 38\r\n16 6")), string(difftest.UTF16(binary.BigEndian, "1 38\n16 6")),
		"1 38\n16 6" + strings.Repeat(" ", MaxSize-9),
	} {
		board, err := Read(strings.NewReader(text))
		if err != nil {
			t.Errorf("%.50q: %v", text, err)
		} else if got := maps.Collect(board.Jumps()); !maps.Equal(got, want) {
			t.Errorf("%.50q: got %v", text, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text, place, words string
		kind               error
	}{
		{"1 38/16", "2:1", "16 is left over", fastio.ErrSyntax},
		{"Ladder 1: 4 -> 14", "1:16", "14 is left over", fastio.ErrSyntax},
		{"16 <- 6", "1:1", `" <- " does not join`, fastio.ErrSyntax},
		{"4 \x96 14", "1:1", "save the file as UTF-8", fastio.ErrSyntax},
		{"1 38 4 14", "1:6", "does not show its pairs", fastio.ErrSyntax},
		{"1 38  4 14", "1:7", "does not show its pairs", fastio.ErrSyntax},
		{"c(1, 4, 9, 21)", "1:9", "does not show its pairs", fastio.ErrSyntax},
		{"c(1, 4,  9, 21)", "1:10", "does not show its pairs", fastio.ErrSyntax},
		{`"1",38,"4",14`, "1:8", "does not show its pairs", fastio.ErrSyntax},
		{"1-38-4-14", "1:6", "does not show its pairs", fastio.ErrSyntax},
		{"1:38,4,14", "1:6", "does not show its pairs", fastio.ErrSyntax},
		{"1,38,4:14", "1:6", "does not show its pairs", fastio.ErrSyntax},
		{"16: -10", "1:6", "signed", fastio.ErrSyntax},
		{"16 -10", "1:5", "signed", fastio.ErrSyntax},
		{"-16 10", "1:2", "signed", fastio.ErrSyntax},
		{"4,+10", "1:4", "signed", fastio.ErrSyntax},
		{"4 14.5", "1:3", "decimal", fastio.ErrSyntax},
		{"4 .5", "1:4", "decimal", fastio.ErrSyntax},
		{"4 1e2", "1:3", "into a word", fastio.ErrSyntax},
		{"1 38/４ １４", "2:1", "４ is not in ASCII digits", fastio.ErrSyntax},
		{"1 38/٤ ١٤", "2:1", "not in ASCII digits", fastio.ErrSyntax},
		{"4 1４", "1:3", "not in ASCII digits", fastio.ErrSyntax},
		{"\x1b[1;31m4 14\x1b[0m", "1:3", "colour code", fastio.ErrSyntax},
		{"0 14", "1:1", "square 0 is outside", fastio.ErrRange},
		{"4 101", "1:3", "square 101 is outside", fastio.ErrRange},
		{"4 99999999999999999999999", "1:3", "outside", fastio.ErrRange},
		{"100 4", "1:1", "winning square", fastio.ErrRange},
		{"4 14\r4 15", "2:1", "to 14 and to 15", fastio.ErrRange},
		{"Snakes # 16 6", "1:1", "no jump", fastio.ErrEmpty},
		{"4 14" + strings.Repeat(" ", MaxSize-4), "1:1", "1 MiB", fastio.ErrLimit},
	} {
		_, err := Read(bytes.NewReader(difftest.Lines(c.text)))
		difftest.Refusal(t, err, c.kind, c.place, c.words)
	}
}
