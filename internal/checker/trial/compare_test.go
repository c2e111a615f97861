package trial

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/exp/slices"
)

func TestCompare(t *testing.T) {
	spaces := strings.Repeat(" ", 200_000)
	for _, c := range []struct {
		got    string
		want   Difference
		untidy int
	}{
		{"1\n2\n", Difference{}, 0},
		{"1\r\n2\r\n", Difference{}, 0},
		{"1 \t\r\n2\r\n\n ", Difference{}, 1},
		{"1\n2", Difference{}, 2},
		{"1\n2\n\n", Difference{}, 3},
		{"1" + spaces + "\n2\n", Difference{}, 1},
		{"1" + spaces + "x\n2\n", Difference{1, `"1"...`, `"1"`}, 0},
		{" 1\n2\n", Difference{1, `" 1"`, `"1"`}, 0},
		{"1\n\n2\n", Difference{2, `""`, `"2"`}, 0},
		{"1\n", Difference{2, endOfText, `"2"`}, 0},
		{"1\n\n \n", Difference{2, endOfText, `"2"`}, 0},
		{"1\n2\n3\n", Difference{3, `"3"`, endOfText}, 0},
		{"1\n2\n\n3\n", Difference{4, `"3"`, endOfText}, 3},
		{"\n ", Difference{1, endOfText, `"1"`}, 0},
	} {
		comparison, err := Compare(strings.NewReader(c.got), strings.NewReader("1\n2\n"))
		var got Difference
		if comparison.Difference != nil {
			got = *comparison.Difference
		}
		silent := strings.TrimSpace(c.got) == ""
		if got != c.want || comparison.UntidyLine != c.untidy || comparison.Silent != silent || err != nil {
			t.Errorf("%.20q: got %v in %+v, %v; want %v and the untidy line %d", c.got, got, comparison, err, c.want, c.untidy)
		}
	}
}

func TestABeginningOfTheAnswerIsToldFromOtherOutput(t *testing.T) {
	for got, want := range map[string]bool{
		"": true, "1": true, "10\r\n": true, "10\n2": true, "10\n\n": true,
		"1\n": false, "10\n3": false, "10\n\n20": false, "10\n20\n": false, "10\n20\n3": false,
	} {
		if c, err := Compare(strings.NewReader(got), strings.NewReader("10\n20\n")); c.Unfinished != want || err != nil {
			t.Errorf("%q: got %+v, %v", got, c, err)
		}
	}
}

func TestAnExcerptKeepsBothEnds(t *testing.T) {
	for _, total := range []int{1, firstLines, firstLines + lastLines, firstLines + lastLines + 1, 1000} {
		var e excerpt
		var want []string
		for i := range total {
			fmt.Fprint(&e, "line ")
			fmt.Fprintln(&e, i)
			want = append(want, fmt.Sprint("line ", i))
		}
		if cut := total - firstLines - lastLines; cut > 0 {
			want = slices.Replace(want, firstLines, firstLines+cut, fmt.Sprintf("[... %d of %d lines cut ...]", cut, total))
		}
		if got := e.lines(); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	var e excerpt
	fmt.Fprint(&e, "begun", strings.Repeat(".", 9999), "ended")
	if got := e.lines()[0]; len(got) > 250 || !strings.HasPrefix(got, "begun") || !strings.Contains(got, "cut") || !strings.HasSuffix(got, "ended") {
		t.Errorf("got %q", got)
	}
}

func TestLinesAreCountedUpToTheLastText(t *testing.T) {
	for _, c := range []struct {
		text        string
		lines       int
		endsInBlank bool
	}{
		{"", 0, false}, {" \n", 0, true}, {"1", 1, false}, {"1 \r\n", 1, false}, {"1\n\n2\n", 3, false}, {"\n1\n \n\n", 2, true},
	} {
		for cut := range len(c.text) + 1 {
			var size TextSize
			fmt.Fprint(&size, c.text[:cut])
			fmt.Fprint(&size, c.text[cut:])
			if size.Lines != c.lines || size.EndsInBlankLines() != c.endsInBlank || size.Bytes != int64(len(c.text)) {
				t.Errorf("%q, cut at %d: got %+v", c.text, cut, size)
			}
		}
	}
}

func TestALateDifferenceHasItsLine(t *testing.T) {
	same := strings.Repeat("Position\n", 50_000)
	c, err := Compare(strings.NewReader(same+"1 \n"+same+"2\n"+same), strings.NewReader(same+"1\n"+same+"3\n"+same))
	if err != nil || c.UntidyLine != 50_001 || c.Difference == nil || c.Difference.Line != 100_002 {
		t.Errorf("got %+v, %v", c, err)
	}
}
