package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func output(t *testing.T, report func(io.Reader, io.Writer) error, input []byte) string {
	t.Helper()
	var out strings.Builder
	if err := report(bytes.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func explaining(player int) func(io.Reader, io.Writer) error {
	return func(r io.Reader, w io.Writer) error { return ExplainReplay(r, w, Focus{Player: player}) }
}

// matches returns the groups of each match as numbers, with 0 for a group that is absent.
func matches(pattern *regexp.Regexp, text string) [][]int {
	var all [][]int
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		numbers := make([]int, len(match)-1)
		for i, group := range match[1:] {
			numbers[i], _ = strconv.Atoi(group)
		}
		all = append(all, numbers)
	}
	return all
}

func eachReplay(visit func([]naive.Case)) {
	for _, shape := range gen.ReplayShapes() {
		for seed := range uint64(10) {
			if !shape.Large {
				g, _ := gen.NewReplay(shape.Name, seed, gen.Size{Scale: 300})
				visit(g.All())
			}
		}
	}
	visit([]naive.Case{{Rolls: []uint8{1, 2}}, {Players: 2}})
}

func eachTrack(visit func(naive.Track)) {
	for _, shape := range gen.ShortestShapes() {
		for seed := range 20 {
			track, _ := gen.Shortest(shape.Name, uint64(seed), gen.Size{Squares: 9 + 10*seed})
			visit(track)
		}
	}
}

var (
	rollLine    = regexp.MustCompile(`(?m)^Roll (\d+): player (\d+) rolls (\d) and moves from (\d+) to (\d+)(?:, then climbs a ladder to (\d+)|, then slides down a snake to (\d+)|, stopping.*)?\.$`)
	winLine     = regexp.MustCompile(`Player (\d+) is on 100 after roll (\d+), and wins`)
	ignoredLine = regexp.MustCompile(`That leaves (\d+) rolls? `)
	turnLine    = regexp.MustCompile(`(?m)^Turn (\d+): on square (\d+), (?:throw (\d) and move|the number (-\d+) forces a move back|the number (\d+) forces a move forward) to square (\d+)\.$`)
	squareRange = regexp.MustCompile(`(\d+)(?: to (\d+))?`)
)

// toldRolls plays a case under the rules, and returns what rollLine should find.
func toldRolls(c naive.Case, onlyPlayer int) [][]int {
	var told [][]int
	positions := bytes.Repeat([]uint8{1}, c.Players)
	for i, roll := range c.Rolls[:c.Play().Played] {
		player := i % c.Players
		from := int(positions[player])
		landed, to := min(from+int(roll), 100), c.Move(from, int(roll))
		line := []int{i + 1, player + 1, int(roll), from, landed, 0, 0}
		if to > landed {
			line[5] = to
		} else if to < landed {
			line[6] = to
		}
		if positions[player] = uint8(to); onlyPlayer == 0 || onlyPlayer == player+1 {
			told = append(told, line)
		}
	}
	return told
}

func TestAnExplainedReplayFollowsTheRules(t *testing.T) {
	eachReplay(func(cases []naive.Case) {
		for _, player := range []int{0, 2} {
			stories := strings.Split(output(t, explaining(player), gen.ReplayText(cases...)), "\n\n")
			for i, c := range cases {
				story, outcome := strings.TrimSuffix(stories[i], "\n")+"\n", c.Play()
				var win, ignored [][]int
				if outcome.Winner != 0 {
					win = [][]int{{outcome.Winner, outcome.Played}}
				}
				if outcome.Played < len(c.Rolls) {
					ignored = [][]int{{len(c.Rolls) - outcome.Played}}
				}
				got := fmt.Sprint(matches(rollLine, story), matches(winLine, story), matches(ignoredLine, story))
				if want := fmt.Sprint(toldRolls(c, player), win, ignored); got != want || !strings.HasSuffix(story, string(naive.ReplayAnswer(cases[i:i+1]))) {
					t.Fatalf("the story of %v is\n%swhich tells %s, want %s", c, story, got, want)
				}
			}
		}
	})
}

func TestEveryJumpIsListed(t *testing.T) {
	story := output(t, explaining(0), difftest.Lines("1/1 4 0/99 3/1 100/98 2/50 51"))
	if want := "Ladders: 1 to 100, 50 to 51.\nSnakes: 98 to 2, 99 to 3.\n"; !strings.Contains(story, want) {
		t.Errorf("got\n%swant\n%s", story, want)
	}
}

func TestWhoNeverGetsARoll(t *testing.T) {
	for player, want := range map[int]string{2: "", 3: "Player 3 never gets a roll.", 4: "Player 4 never gets a roll.", 5: "There is no player 5"} {
		story := output(t, explaining(player), difftest.Lines("1/4 1 4/3 100/1/2/1/1"))
		if got := regexp.MustCompile(`Player . never.*|There is no player .`).FindString(story); got != want {
			t.Errorf("player %d: got %q, want %q", player, got, want)
		}
	}
}

func TestReplayJSONReadsBack(t *testing.T) {
	eachReplay(func(cases []naive.Case) {
		type line struct {
			Case        int   `json:"case"`
			Winner      *int  `json:"winner"`
			RollsPlayed int   `json:"rolls_played"`
			Positions   []int `json:"positions"`
		}
		var want bytes.Buffer
		for i, c := range cases {
			outcome := c.Play()
			l := line{Case: i + 1, RollsPlayed: outcome.Played, Positions: []int{}}
			if outcome.Winner != 0 {
				l.Winner = &outcome.Winner
			}
			for _, square := range outcome.Positions {
				l.Positions = append(l.Positions, int(square))
			}
			json.NewEncoder(&want).Encode(l)
		}
		var got bytes.Buffer
		text := output(t, ReplayJSON, gen.ReplayText(cases...))
		for row := range strings.Lines(text) {
			var l line
			if err := json.Unmarshal([]byte(row), &l); err != nil {
				t.Fatal(err)
			}
			json.NewEncoder(&got).Encode(l)
		}
		difftest.SameText(t, got.Bytes(), want.Bytes())
		difftest.SameText(t, []byte(text), want.Bytes())
	})
}

func TestJSONForAMillionPlayersStreams(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := ReplayJSON(strings.NewReader("1000000 0 0"), io.Discard)
	runtime.ReadMemStats(&after)
	if total := after.TotalAlloc - before.TotalAlloc; err != nil || total > 2<<20 {
		t.Errorf("allocated %d bytes, %v; want a byte a player and the buffers", total, err)
	}
}

// checkPath plays a path under the rules.
func checkPath(t *testing.T, track naive.Track, path []naive.Turn) {
	t.Helper()
	at := track.Find('S')
	for _, turn := range path {
		if !slices.Contains(track.Turns(at), turn) {
			t.Fatalf("%+v is not a turn from square %d of %v", turn, at, track)
		}
		at = turn.To
	}
	if len(path) > 0 && at != track.Find('E') || !slices.Equal(path, track.Best()) {
		t.Fatalf("got %v, want %v", path, track.Best())
	}
}

func TestShortestJSONIsABestGame(t *testing.T) {
	eachTrack(func(track naive.Track) {
		var got struct {
			Turns *int
			Path  []naive.Turn
		}
		text := output(t, ShortestJSON, gen.ShortestText(track))
		if err := json.Unmarshal([]byte(text), &got); err != nil {
			t.Fatal(err)
		}
		checkPath(t, track, got.Path)
		if got.Path == nil || (got.Turns == nil) != (len(got.Path) == 0) || got.Turns != nil && *got.Turns != len(got.Path) || strings.Contains(text, `"roll":0`) {
			t.Fatalf("got %s", text)
		}
	})
}

// listed returns the squares in the sentence that begins with intro.
func listed(story, intro string) map[int]bool {
	squares := map[int]bool{}
	_, rest, _ := strings.Cut(story, intro)
	sentence, _, _ := strings.Cut(rest, ".")
	for _, bounds := range matches(squareRange, sentence) {
		for square := bounds[0]; square <= max(bounds[0], bounds[1]); square++ {
			squares[square] = true
		}
	}
	return squares
}

func TestAnExplainedSearchFollowsTheRules(t *testing.T) {
	eachTrack(func(track naive.Track) {
		story := output(t, ExplainShortest, gen.ShortestText(track))
		var path []naive.Turn
		for i, m := range matches(turnLine, story) {
			if m[0] != i+1 || m[1]+m[2]+m[3]+m[4] != m[5] {
				t.Fatalf("turn %d does not add up in\n%s", i+1, story)
			}
			path = append(path, naive.Turn{From: m[1], To: m[5], Roll: m[2]})
		}
		checkPath(t, track, path)
		if !strings.HasSuffix(story, "\n"+string(naive.ShortestAnswer(track))) {
			t.Fatalf("the judge's line does not end\n%s", story)
		}
		if path == nil {
			checkReasons(t, track, story)
		}
	})
}

func checkReasons(t *testing.T, track naive.Track, story string) {
	reachable, deadEnds, entrances := track.Reachable(), map[int]bool{}, map[int]bool{}
	for from := 1; from <= len(track); from++ {
		turns := track.Turns(from)
		if reachable[from] && (turns == nil || turns[0].To == from) {
			deadEnds[from] = true
		}
		if slices.ContainsFunc(turns, func(turn naive.Turn) bool { return turn.To == track.Find('E') }) {
			entrances[from] = true
		}
	}
	if !maps.Equal(listed(story, "From S"), reachable) || !maps.Equal(listed(story, "Of those"), deadEnds) ||
		!maps.Equal(listed(story, "Only these"), entrances) || strings.Contains(story, "No move lands on E") != (len(entrances) == 0) {
		t.Fatalf("%v is explained as\n%s", track, story)
	}
}
