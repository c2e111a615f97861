package boardfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"regexp"
	"strconv"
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
		"\xe9chelle\n1 38\n16 6", "\ufeff1 38\n16 6",
		string(difftest.UTF16(binary.LittleEndian, "1 → 38\r\n16 6")), string(difftest.UTF16(binary.BigEndian, "1 38\n16 6")),
		"1 38\n16 6" + strings.Repeat(" ", MaxSize-9),
		// Links.
		"| a | b |\n|--|--|\n| 1 | 38 |\n|16|6|", "1~38, 16 ~ 6", "go[1] = 38; go[16]=6;",
		"1 --> 38, 16 > 6", "1=38\n16—6", "1 up to 38\n16 down  to 6", "1 goes up to 38; 16 Goes Down To 6", "1 goes to 38\n16 = 6",
		// Ordinals.
		"Ladder #1: 1 -> 38, Snake #2: 16 -> 6", "Ladder # 1: 1 38\nCHUTE # 12 16 6", "1. 1 38\n 2)\t16 6", "1. 1-38\n2. 16-6",
		// Pairs with no words of their own.
		"Ladder 1-38\n16-6", "Jumps: 1-38\n16 6", "A jump from square 1 to 38\n16 6", "1-38 # for two players\n16-6", `{"a": [[1, 38], [16, 6]], "name": "Attic"}`,
		// Pairs with words of their own that are jumps all the same.
		"Climb 1 -> 38\nSlide 16 → 6", "Go 1 to 38!\ngo 16 -> 6", "go on 1 38\n16 6 on, go", "grid: [10, 10]\n1 38\n16 6", "addLadder(1, 38)\nputSnake(16, 6)",
		"Board: 1-38 and 16-6", "board = {1: 38,\n16: 6}", "board = [Move(1, 38), Move(16, 6), Move(16, 6)]", "Up{from: 1, to: 38}\nDown{from: 16, to: 6}",
		// What is no spreadsheet's error.
		"# #N/A,4\n1 38 #NICE! work\n16 6 // 4,#REF!",
		// Names.
		"{end: 38, start: 1}, {'from' => 16, 'to' => 6}", "Jump(Source=1, Dest=38)\n<jump destination=\"6\" from=\"16\"/>",
		"- top: 38\n  bottom: 1\n- head: 16\n  colour: red\n  tail: 6", "from: 1 to 38\nthe last: 16 -> 6", "To,From\nfrom=1 to=38\n6,16",
		// Columns.
		"To,From\n38,1\n6,16", "| Kind | End | Start |\n|-|-|-|\n| ladder | 38 | 1 |\n| snake | 6 | 16 |", "end start\n38 1\nstart end\n16 6",
		"\"to_square\";\"from_square\"\r\n38;1\r\n6;16", "End square   Start square\n38 1\n6 16", "to -> from\n38 -> 1\nTop,Bottom\n16,6",
		"Tail,Head\n1,38\n16,6", "Where you get to from each square\n1 38\n16 6",
		"1 38 to,from\n16 6",
		"Back to start\n1 38\nHow to start:\n16 6", "To start\n1 38\n16 6", "To,From\n38,1\n16 -> 6", "To,From\n1 to 38\n6,16", "to -> from\n38 -> 1\n16 > 6",
		"End to start\n38 to 1\n6 to 16", "Ladder start,End,,Start,End\n1,38,,16,6", "Ladder end,Start,,End,Start\n38,1,,6,16", "src,dst\n1,38\ndst, src\n16 -> 6",
		"Square,Destination\n1,38\n16,6", "Start,Goal\n1,38\n16,6", "# Classic board (from a book)\n1,38\n16,6", "The end\n1 38\n16 6",
		// Counts.
		"2\n1 38\n16 6", "Ladders: 1\n1 38\nSnakes: 1\n16 6\nOthers: 0", "1 38\n1\n{from: 16,\nto: 6}",
		// Comments.
		"/* 4 14\n9 31 */ 1 38 /**/\n16 /*/ 5 */ 6", "1 38 // /*\n16 6 # */ 4 14", "1, 38, /* up */ 16, 6 /* down */", "/* # */ 1 38\n/* // */ 16 6",
		"Ladder #1: 1 -> 38 #2 4 14\n#9 31\n蛇#12 16 -> 6", "v2 ladder #1: 1 38\n16 6 snakes #2: 4 14", "jumps = { #4: 14,\n1: 38, 16: 6}",
		// Comments in quotes.
		`{"ladders":[[1,38]],"color":"#0f0","snakes":[[16,6]]}`, `{"ladders":{1:38},"url":"https://example.com/4/14","snakes":{16:6}}`,
		`{'ladders': {1: 38}, 'color': '#123', 'snakes': {16: 6}}`, `1-38 “#0f0” 16-6`, `1-38 ‘// 4 14’ 16-6`, `1-38 "\" # 4 \" 14" 16-6`, `1-38 "#\\" 16-6`,
		`1-38 "/*" 16-6 "*/"`, `1-38 "/*" 16-6`, `"/* 4 */ 1 38"` + "\n16 6", `1-38 "' # 4" 16-6`, "1 38\n \"#4\" 16 6", `"", "#4", 1-38, 16-6`,
		// Quotes that bound no comment.
		"1 38 \" # 4 14\n16 6 \"", "1 38 \" # 4 \\\n\" 16 6", "Bob's\n1 -> 38 Bob's # it's 4 14\n16 6", "1 -> 38 Zoë's # it's 4 14\n16 6", `1 38 # "4" 14` + "\n16 6",
		"\"# a, b\",4,14\n1,38\n16,6", "'// a' 4 14\n1,38\n16,6", "\"1\" \"38\" # \"4 14\n16 6", "\" \\\"\n1-38 \"#4\" 16-6",
		// Labels.
		"snakes = {1: 38, 16: 6}", "Chutes and Ladders\n1 38\nSnakes\n16 6", "L 1 38\nS 16 6", "BOB'S\n1 38\nL or S\n16 6", "1 38 ladder\n16 6 snake", "1 38 # snakes\n16 6",
		"Ladders\n1 38\nLadders or snakes\n16 6", "Snakes\n7 7\n1 38\nChutes & ladders\n16 6",
		"Snake game\n1 38\n16 6", "Snake game\n1,38,Ladder\n16,6,Snake", "Snake game\nLadders\n1 38\nSnakes\n16 6", "Ladder game\n1,38,Ladder\n16,6,Snake\n16,6,Snake",
		"1,38,Ladders\n16,6,Snakes\n1,38,Ladders", "1 38 # ladders\n1 38\n16 6 # snakes\n16 6",
		"Ladder 1 -> 38, Snake 16 -> 6, Ladder 1 -> 38 # a good ladder", "Ladders\n1 38 # skips a snake\nSnakes\n16 6 # back to a ladder",
		"# Ladders\n1 38 # the first ladder\n1 38\n# Snakes\n16 6 # the only snake", "ladder(1, 38); snake(16, 6); drawLadder()",
		"grid: [10, 10]\nLadders\n1 38\nSnakes\n16 6", "1 38 # a ladder\n16 6 # a snake\n1 38 # a ladder past a snake",
		"{end: 38, kind: ladder, start: 1}, {end: 6, kind: snake, start: 16}, {end: 38, kind: ladder, start: 1}",
		"Ladders\n1 -> 38 (skips a snake)\n1 -> 38\nSnakes\n16 -> 6", "1,38,Ladder\n1,38,\n16,6,Snake\n16,6,", "Ladders  Snakes\n1-38  16-6",
		"1-38 ladder, 16-6 snake, 1-38 ladder", "Snake game\n1-38 (ladder), 16-6 (snake)", "/* ladders */ 1-38\n/* snakes */ 16-6",
		`{"jumps": {1: 38}, "snakes": {16: 6}, "ladders": {}}`,
		"ladders: [{from: 1, to: 38, is: ladder}], snakes: [{from: 16, to: 6, is: snake}, {from: 16, to: 6, is: snake}]",
		// A list's name on the line of an earlier jump, which counts only outside comments.
		"Board(ladders=[(1, 38)], snakes=[\n(16, 6)], ladders=[\n(1, 38)])", "Ladders\n1 38 # snakes: none\n1 38\nSnakes\n16 6",
		// A clear arrow with no words of its own needs no label, and a title ends a heading.
		"Jump from square 1 -> 38 # the long one\nLadders\n1 38\nSnakes\n16 6", "Ladders\nClimb 1 -> 38\nSnakes\n16 6",
		"1 -> 38\nLadders\n1 38\nSnakes\n16 6", "Ladders\n1 38\nSnakes\n16 6\nSnakes and Ladders\n1 -> 38",
	} {
		board, notice, err := Read(strings.NewReader(text))
		if err != nil || notice != "" {
			t.Errorf("%.50q: %v %s", text, err, notice)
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
		{"Ladder 1: 4 -> 14", "1:1", "this line has 3 numbers", fastio.ErrSyntax},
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
		{"16: -10", "1:6", "has a sign", fastio.ErrSyntax},
		{"16 -10", "1:5", "has a sign", fastio.ErrSyntax},
		{"-16 10", "1:2", "has a sign", fastio.ErrSyntax},
		{"4,+10", "1:4", "has a sign", fastio.ErrSyntax},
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
		{"3/4 14/16 6", "1:1", "not a right count either, as it has 2 jumps after it", fastio.ErrSyntax},
		{"3/4 14", "1:1", "not a right count either, as it has 1 jump after it", fastio.ErrSyntax},
		{"1/4 14/1/16 6/9 31", "3:1", "has 2 jumps after it", fastio.ErrSyntax},
		{"| 1 | 4 | 14 |", "1:1", "this line has 3 numbers", fastio.ErrSyntax},
		{"9,31/1,4,25/16,6", "2:1", "this line has 3 numbers", fastio.ErrSyntax},
		{"Ladder 1: 4 - 25", "1:1", "this line has 3 numbers", fastio.ErrSyntax},
		{"Row 1: 4-25, 9-31", "1:1", "this line has 5 numbers", fastio.ErrSyntax},
		{"| 1 | 38 | 4 | 14 |", "1:12", "does not show its pairs", fastio.ErrSyntax},
		{"int next[100] = {4};", "1:10", "does not join", fastio.ErrSyntax},
		{"{start: 4, start: 14}", "1:9", "left over", fastio.ErrSyntax},
		{"head: 16/end: 6", "1:7", "left over", fastio.ErrSyntax},
		{"restart: 4/end: 14", "1:10", "left over", fastio.ErrSyntax},
		{"addSnake(16, 6)/addLadder(38, 1)/addLadder(100, 80)", "2:11", "from 38 to 1 is labelled a ladder, but leads down; if the label on line 2 is meant for this jump, write each jump's start first", fastio.ErrRange},
		{"Snakes and Ladders/LADDERS/1 38/CHUTES/6 16", "5:1", "labelled a snake, but leads up", fastio.ErrRange},
		{"Tail,Head of snake/6,16", "2:1", "labelled a snake, but leads up", fastio.ErrRange},
		{"snakes:/top: 16/bottom: 6", "3:9", "labelled a snake, but leads up", fastio.ErrRange},
		{"4 14/9", "2:1", "9 is left over; write a jump on one line", fastio.ErrSyntax},
		{"4 14/100", "2:1", "100 is left over; write a jump on one line", fastio.ErrSyntax},
		{"16 —10", "1:7", "has a sign", fastio.ErrSyntax},
		{"L 1 38/S 6 16", "2:3", "labelled a snake, but leads up", fastio.ErrRange},
		{"4,14,Ladder/7,17,Snake", "2:1", "from 7 to 17 is labelled a snake, but leads up; if the label on line 2 is meant", fastio.ErrRange},
		{"14 4 L/17 7 S", "1:1", "labelled a ladder, but leads down", fastio.ErrRange},
		{"4 14/7 17 # snake", "2:1", "labelled a snake", fastio.ErrRange},
		{"4 14/Snakes/7 17", "3:1", "labelled a snake", fastio.ErrRange},
		{"## Ladders/4 14/## Snakes/7 17", "4:1", "labelled a snake", fastio.ErrRange},
		{"bottom: 4/top: 14/kind: ladder/top: 17/bottom: 7/kind: snake", "5:9", "labelled a snake, but leads up; if the label on line 6", fastio.ErrRange},
		{"Ladders/4 -> 14/31 -> 9/Snakes/17 -> 7", "3:1", "the jump from 31 to 9 is labelled a ladder, but leads down", fastio.ErrRange},
		{"4,14,Ladder/36,8,Ladder/16,6,Snake", "2:1", "the jump from 36 to 8 is labelled a ladder, but leads down", fastio.ErrRange},
		{"4,14,Ladders/36,8,Ladders/16,6,Snakes", "2:1", "labelled a ladder", fastio.ErrRange},
		{"4-14, 9-31 # ladders/7-17, 34-54 # snakes", "2:7", "labelled a snake", fastio.ErrRange},
		{"Ladders  Snakes/4-14  7-17/9-31  34-54", "2:7", "may mean a snake", fastio.ErrRange},
		{"## Ladders/4 -> 14/31 -> 9/## Snakes/17 -> 7", "3:1", "labelled a ladder, but leads down; if the label on line 1", fastio.ErrRange},
		{"# Ladders/14 4/# Snakes/7 17", "2:1", "labelled a ladder", fastio.ErrRange},
		{"Ladders/9 31/# mind the snake/28 84/Snakes/16 6", "4:1", "if the label on line 3 is meant for this jump", fastio.ErrRange},
		{"4-14 ladder, 7-17 snake, 31-9 ladder", "1:14", "labelled a snake, but leads up; if the label on line 1", fastio.ErrRange},
		{"Ladders/31 9 # a ladder/Snakes/16 6 # a snake", "2:1", "the label on line 1", fastio.ErrRange},
		{"Ladders/4 14/14 9 # a snake/Snakes/16 6/9 2 # a ladder", "3:1", "the label on line 1", fastio.ErrRange},
		{"Ladders/9 31/Snakes/16 6/7 17", "5:1", "the label on line 3", fastio.ErrRange},
		{"S 16 6/L 4 14/S 7 17", "3:3", "labelled a snake, but leads up", fastio.ErrRange},
		{"4 14 # ladder/36 8 # ladder/16 6 # snake", "2:1", "labelled a ladder", fastio.ErrRange},
		{"Ladder game/4,14,Ladder/16,6,Snake/7,17,Snake", "4:1", "labelled a snake", fastio.ErrRange},
		{"{to: 14, is: ladder, from: 4}/{to: 6, is: snake, from: 16}/{to: 8, is: ladder, from: 36}", "3:27", "labelled a ladder", fastio.ErrRange},
		{"Players/2-4/Ladders/4-14/Snakes/16-6", "2:1", "2 and 4 have no label", fastio.ErrSyntax},
		{"Ladders/4 14/Snakes/16 6/Snakes and Ladders/27 5", "6:1", "27 and 5 have no label, as the heading above them ends at line 5", fastio.ErrSyntax},
		{"Players: 2 -> 4/Ladders/9 -> 31/Snakes/17 -> 7", "1:10", "2 and 4 have no label", fastio.ErrSyntax},
		{"2 -> 4 players/Ladders/9 -> 31/Snakes/17 -> 7", "1:1", "2 and 4 have no label", fastio.ErrSyntax},
		{"Dice: 1 -> 6/Ladders/9 -> 31/Snakes/17 -> 7", "1:7", "1 and 6 have no label", fastio.ErrSyntax},
		{"Snakes and Ladders (1 -> 100)/Ladders/9 -> 31/Snakes/17 -> 7", "1:21", "1 and 100 have no label", fastio.ErrSyntax},
		{"4 > 14/Ladders/9 31/Snakes/16 6", "1:1", "4 and 14 have no label", fastio.ErrSyntax},
		{"Board(ladders=[(3, 22), (8, 30)], snakes=[/(27, 5), (18, 61)])", "2:11", "from 18 to 61 is labelled a snake, but leads up; if the label on line 1", fastio.ErrRange},
		{`{"snakes": {27: 5}, "ladders": {/3: 22,/30: 8}}`, "3:1", "from 30 to 8 is labelled a ladder", fastio.ErrRange},
		{"Ladders/4 -> 14 (SnakesAndLadders: the book)/31 9/Snakes/16 6", "3:1", "from 31 to 9 is labelled a ladder, but leads down; if the label on line 1", fastio.ErrRange},
		{"Leitern/3 22/Schlangen/5 27", "4:1", "may mean a snake", fastio.ErrRange},
		{"# Leitern/3 22/# Schlangen/5 27", "4:1", "may mean a snake", fastio.ErrRange},
		{"b[16] = -10/b[4] = 10", "1:10", "10 has a sign; write every jump with its two squares", fastio.ErrSyntax},
		{"b[6] = 40/b[23] = -10", "2:10", "not with a distance; rewrite the unsigned numbers too", fastio.ErrSyntax},
		{"board[4]<-14", "1:11", "14 has a sign; write every jump with its two squares", fastio.ErrSyntax},
		{"a[0] = 20/a[30] = 8", "1:3", "if the list counts from 0, add 1 to every square", fastio.ErrRange},
		{"dst,src/14,4", "2:1", "put the ends first", fastio.ErrSyntax},
		{"| Targets | Sources |/|-|-|/| 14 | 4 |", "3:3", "put the ends first", fastio.ErrSyntax},
		{"9 -> 31/# toSquare fromSquare/14 4", "3:1", "put the ends first", fastio.ErrSyntax},
		{"Finishes at, starts at/1/14 4", "3:1", "put the ends first", fastio.ErrSyntax},
		{"End,Begin/14,4", "2:1", "put the ends first", fastio.ErrSyntax},
		{"Goal,Start/14,4", "2:1", "put the ends first", fastio.ErrSyntax},
		{"| Goal square | Starts at |/| 14 | 4 |", "2:3", "put the ends first", fastio.ErrSyntax},
		{"Goal - Start/14 - 4", "2:1", "put the ends first", fastio.ErrSyntax},
		{"Leitern: 3-22, 8-30/Schlangen: 5-27, 18-61", "2:12", "may mean a snake, but every jump leads up, as from 5 to 27", fastio.ErrRange},
		{"22 3/30 8/# Schlangen/27 5", "4:1", "may mean a ladder, but every jump leads down", fastio.ErrRange},
		{"SnakesAndLadders([(5, 27)], [(3, 22)])", "1:31", "may mean a snake", fastio.ErrRange},
		{`{"dice": [1, 6], "ladders": [[3, 22]], "snakes": [[27, 5]]}`, "1:11", "1, 6 may not be a jump", fastio.ErrSyntax},
		{`{"dice": [1, 6], "jumps": [[3, 22], [27, 5]]}`, "1:11", "may not be a jump", fastio.ErrSyntax},
		{"dice: [1, 6],/board: [/[3, 22], [27, 5]]", "1:8", "may not be a jump", fastio.ErrSyntax},
		{`{"ladders": [[3, 22]], "snakes": [[27, 5]], "dice": [1, 6]}`, "1:54", "may not be a jump", fastio.ErrSyntax},
		{"players 2 4/3 22/27 5", "1:9", "may not be a jump", fastio.ErrSyntax},
		{"players 2 4, 3-22, 27-5", "1:9", "may not be a jump", fastio.ErrSyntax},
		{"27 5/2 4 players", "2:1", "may not be a jump", fastio.ErrSyntax},
		{"window = (80, 60)/3 22", "1:11", "may not be a jump", fastio.ErrSyntax},
		{"Ladder game, 2-4 players/27 5", "1:14", "may not be a jump", fastio.ErrSyntax},
		{"Squares 1-64/27 5", "1:9", "may not be a jump", fastio.ErrSyntax},
		{"starts = [4, 9]/ends = [14, 31]", "1:11", "may not be a jump", fastio.ErrSyntax},
		{"ladderStarts = [4, 9]/ladderEnds = [14, 31]", "2:15", "may not be a jump", fastio.ErrSyntax},
		{"For 2-4 players/16 6", "1:5", "2-4 may not be a jump, going by the words beside it; write a jump on one line as START -> END, or take out what is not a jump", fastio.ErrSyntax},
		{"Snakes and Ladders, ages 3 to 8", "1:26", "may not be a jump", fastio.ErrSyntax},
		{"Ages 3–8, 2–4 players", "1:6", "may not be a jump", fastio.ErrSyntax},
		{"To,From/14,4/dice: 1-6", "3:7", "may not be a jump", fastio.ErrSyntax},
		{"{start: 1, end: 100}", "1:9", "two ends of the board; write a jump as 1 -> 100", fastio.ErrSyntax},
		{"4 14/1 > 100", "2:1", "two ends of the board", fastio.ErrSyntax},
		{"4,14/#REF!,14", "2:1", "#REF! is a spreadsheet's error", fastio.ErrSyntax},
		{`4,14/9;"#NAME?"`, "2:4", "spreadsheet's error", fastio.ErrSyntax},
		{"0 0", "1:1", "no jump", fastio.ErrEmpty},
		{"Snakes # 16 6", "1:1", "no jump", fastio.ErrEmpty},
		{"4 14" + strings.Repeat(" ", MaxSize-4), "1:1", "1 MiB", fastio.ErrLimit},
	} {
		_, _, err := Read(bytes.NewReader(difftest.Lines(c.text)))
		difftest.Refusal(t, err, c.kind, c.place, c.words)
	}
}

func TestTheAdviceOnATitleLeadsToTheBoard(t *testing.T) {
	const advice, list = "if this line is a title, begin it with # (snl takes every board to have 100 squares)", "\n1 38\n16 6"
	for _, title := range []string{"Jungle Race (draft 3)", "Kids board, 30 squares", "Board 10x10", "Board 10 x 10", "2nd edition", "Version 1.5", "Level 3 of 5", "Board-7", "第３版"} {
		if _, _, err := Read(strings.NewReader(title + list)); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q: got %v", title, err)
		}
		if board, _, err := Read(strings.NewReader("#" + title + list)); err != nil || !maps.Equal(maps.Collect(board.Jumps()), map[int]int{1: 38, 16: 6}) {
			t.Errorf("#%s: got %v, %v", title, board, err)
		}
	}
	// These lines have no words, or a # would hide a jump on them.
	for _, line := range []string{"3", "14 <- 4", "Ladder 4 14.5", "Board 10x10: 4-14", "b[16] = -10", "Snake 16 -10", "from: 4", "Row 1: 4-25"} {
		if _, _, err := Read(strings.NewReader(line + list)); err == nil || strings.Contains(err.Error(), "#") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func TestTheAdviceOnAJumpInOtherWordsKeepsTheJump(t *testing.T) {
	for _, line := range []string{"Snake at 17 goes back to 7", "Snake on the 17th square", "Snake 17"} {
		_, _, err := Read(strings.NewReader(line + "\n1 38"))
		beforeOffer, _, offersComment := strings.Cut(fmt.Sprint(err), "#")
		if !offersComment || !strings.Contains(beforeOffer, "START -> END") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func TestTheAdviceOnAMissingLabelLeadsToTheBoard(t *testing.T) {
	const advice, list = "put its label in front of this pair", "\nLadders\n9 31\nSnakes\n16 6"
	for pair, to := range map[string]int{"1 38": 38, "1 38 ladder": 38, "Climb 1 -> 38": 38, "1 -> 100": 100} {
		if _, _, err := Read(strings.NewReader(pair + list)); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q: got %v", pair, err)
		}
		for _, label := range []string{"Ladder ", "Ladders\n"} {
			board, _, err := Read(strings.NewReader(label + pair + list))
			if err != nil || !maps.Equal(maps.Collect(board.Jumps()), map[int]int{1: to, 9: 31, 16: 6}) {
				t.Errorf("%q: got %v, %v", label+pair, board, err)
			}
		}
	}
}

func TestARefusalPointsAtARemarkUntilNoneIsLeft(t *testing.T) {
	blamedLine := regexp.MustCompile(`line (\d+).*if it is only a remark, reword that line`)
	for _, text := range []string{
		"4 14/# the longest ladder/28 84/# the worst snake/87 24",
		"4 14/# a snake/# the longest ladder/28 84/# the worst snake/87 24",
		"Ladders/4 14/# mind the snake/28 84/Snakes/87 24",
		"Ladders/4 14/# no snake or ladder is longer/28 84/Snakes/87 24",
		"4 14/28 84 # past a snake",
	} {
		lines := strings.Split(text, "/")
		_, _, err := Read(strings.NewReader(strings.Join(lines, "\n")))
		if err == nil {
			t.Errorf("%q is not refused", text)
		}
		for err != nil {
			match := blamedLine.FindStringSubmatch(err.Error())
			if match == nil {
				t.Fatalf("%q: got %v", lines, err)
			}
			number, _ := strconv.Atoi(match[1])
			beforeRemark, remark, _ := strings.Cut(lines[number-1], "#")
			if kindsIn(remark) == noKind {
				t.Fatalf("%q: the blamed line has no remark with a label: %v", lines, err)
			}
			lines[number-1] = beforeRemark + "# look here"
			_, _, err = Read(strings.NewReader(strings.Join(lines, "\n")))
		}
	}
}

func TestALabelInABlockComment(t *testing.T) {
	_, _, err := Read(strings.NewReader("/* ladders */ 4-14, 9-31\n/* snakes */ 7-17, 34-54"))
	difftest.Refusal(t, err, fastio.ErrRange, "2:14", "labelled a snake, but leads up; if the label on line 2")
}

func TestASpreadsheetsErrorWithASlash(t *testing.T) {
	for _, row := range []string{"#N/A,14", "#N/A 14", "#DIV/0!\t14", "#N/A"} {
		_, _, err := Read(strings.NewReader("9,31\n" + row))
		difftest.Refusal(t, err, fastio.ErrSyntax, "2:1", "spreadsheet's error")
	}
}

func TestOnlyTheSquare1BeginsTheBoardsRange(t *testing.T) {
	board, _, err := Read(strings.NewReader("2 100"))
	if err != nil || !maps.Equal(maps.Collect(board.Jumps()), map[int]int{2: 100}) {
		t.Errorf("got %v, %v", board, err)
	}
}

func TestBoardsOfOneKindAndOfOneJump(t *testing.T) {
	for text, to := range map[string]int{
		"1 -> 100": 100, "1 --> 100": 100, "1=>100": 100, "1 → 100": 100, "Snakes and Ladders\n1 38": 38, "ladders = {1: 38}, snakes = {}": 38,
		"# Ladders\n1 38\n# Snakes\n# 16 6": 38, "# Snakes\nLadders: 1 38": 38, "1 38\nsnake": 38,
		"Leitern\n1 -> 38\n1 -> 38\nNoch eine\n1 -> 38": 38, "Snakes and ladders: 1 -> 38": 38, "Title\ngo(1, 38)\ngo(1, 38)\ngo(1, 38)": 38,
		"1 38\n1 38 # the long one\n1 38": 38, "1 38 /* the long one */\n1 38": 38, "1 38\n\n---\n1 38": 38, "Ladder\n1 38\nLadder\n1 38": 38, "from: 1\nto: 38\ncolour: red\nfrom: 1\nto: 38": 38,
	} {
		if board, _, err := Read(strings.NewReader(text)); err != nil || !maps.Equal(maps.Collect(board.Jumps()), map[int]int{1: to}) {
			t.Errorf("%q: got %v, %v", text, board, err)
		}
	}
}

func TestABoardThatIsAllInAComment(t *testing.T) {
	for _, text := range []string{"/* 4 14\n16 6 */", "// 4 14\n# 16 6"} {
		_, _, err := Read(strings.NewReader(text))
		difftest.Refusal(t, err, fastio.ErrEmpty, "1:1", "no jump outside comments")
	}
}

// Each of these would take minutes if a quote or a comment looked through the rest of its line.
func TestALongLineOfQuotes(t *testing.T) {
	for _, unit := range []string{`\"`, `\'`, `"\`, "“", `"#"`, `"/*"`} {
		line := "\n " + strings.Repeat(unit, MaxSize/len(unit))
		if _, err := withoutComments(text(line)); err != nil {
			t.Errorf("%s: %v", unit, err)
		}
	}
}

func TestACommentThatNeverEnds(t *testing.T) {
	_, _, err := Read(strings.NewReader("/*\r\n*/ 4 14 /*/ 16 6"))
	difftest.Refusal(t, err, fastio.ErrSyntax, "2:9", "never ends")
}

func TestAFirstPairIsTwoCountsOnlyIfItFitsAndIsBare(t *testing.T) {
	const rest = "\n4 14\n9 31\n16 6"
	for first, isCounts := range map[string]bool{
		"2 1": true, "1,2": true, "Board\n 2;1 # counts": true, "1 3": false, "2 2": false,
		"2 -> 1": false, "(2, 1)": false, "2 1, 50 50": false, "4\n2 1": false, "1. 2 1": false,
	} {
		board, notice, err := Read(strings.NewReader(first + rest))
		if err != nil {
			t.Fatalf("%q: %v", first, err)
		}
		if jumps := maps.Collect(board.Jumps()); (notice != "") != isCounts || isCounts && len(jumps) != 3 {
			t.Errorf("%q: got %v, with the notice %q", first, jumps, notice)
		}
	}
}
