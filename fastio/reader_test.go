package fastio_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/testkit/difftest"
)

func TestTokensAndPlacesInEveryForm(t *testing.T) {
	for _, form := range difftest.Forms {
		input := form.Save(difftest.Lines("12 -3/4/x\xc2y 5/1/2/3"))
		for size := 1; size <= len(input); size++ {
			difftest.Tokens(t, input, difftest.Chunks(input, size), nil)
		}
		difftest.Tokens(t, input, iotest.DataErrReader(bytes.NewReader(input)), nil)
	}
}

func TestBulkReadsKeepValuesAndPlaces(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		r := gen.NewRand(1)
		strays := []string{"0", "7", "12", "99", "100", "03", "007", "4294967297", "3x", "x", "\u00a0", "\r", "\n", " ", ""}
		for _, form := range difftest.Forms {
			for range 40 {
				var clean []byte
				for _, roll := range r.Rolls(r.Between(1, 900)) {
					if clean = append(clean, '0'+roll, '\n'); r.OneIn(200) {
						clean = append(clean, strays[r.Between(0, len(strays)-1)]...)
					}
				}
				input := form.Save(clean)
				difftest.Tokens(t, input, difftest.Chunks(input, r.Between(1, 2000)), func() int { return r.Between(0, 400) })
			}
		}
	})
}

func firstToken(text string) *fastio.Token {
	token, _ := fastio.NewReader(strings.NewReader(text)).Next()
	return token
}

func TestInt(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "-0": 0, "00": 0, "+3": 3, "03": 3, "-03": -3, "\u22124": -4, "\u20135": -5, "100": 100,
		"2147483647": math.MaxInt32, "-2147483647": -math.MaxInt32,
	} {
		if got, err := firstToken(text).Int("n", math.MinInt, math.MaxInt); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, c := range []struct {
		text, words string
		kind        error
	}{
		{"x", `n "x" is not a number`, fastio.ErrSyntax},
		{"3.5", `"3.5"`, fastio.ErrSyntax},
		{"-", `"-"`, fastio.ErrSyntax},
		{"+-1", `"+-1"`, fastio.ErrSyntax},
		{"4\x00", "UTF-16", fastio.ErrSyntax},
		{"\x004", "UTF-16", fastio.ErrSyntax},
		{"", `""`, fastio.ErrSyntax},
		{strings.Repeat("é", 20), strings.Repeat("é", 20) + `" is`, fastio.ErrSyntax},
		{"21474836470", "limit", fastio.ErrLimit},
		{"\xff", `"\xff"`, fastio.ErrSyntax},
		{strings.Repeat("é", 30), `"` + strings.Repeat("é", 20) + `"...`, fastio.ErrSyntax},
		{"000", "thousands", fastio.ErrSyntax},
		{"-007", "thousands", fastio.ErrSyntax},
		{"2147483648", "limit of 2,147,483,647", fastio.ErrLimit},
		{"-2147483648", "limit of -2,147,483,647", fastio.ErrLimit},
		{"4294967297", "limit", fastio.ErrLimit},
		{"18446744073709551617", "limit", fastio.ErrLimit},
	} {
		_, err := firstToken("\n "+c.text).Int("n", math.MinInt, math.MaxInt)
		difftest.Refusal(t, err, c.kind, "2:2", c.words)
	}
}

func TestBothEndsOfARangeAreInIt(t *testing.T) {
	for _, c := range []struct {
		text      string
		low, high int
		want      error
	}{
		{"3", 3, 3, nil}, {"2", 3, 4, fastio.ErrRange}, {"5", 3, 4, fastio.ErrRange},
		{"0", 0, 0, nil}, {"1000", 0, 1000, nil}, {"2147483647", 0, math.MaxInt, nil},
		{"2147483648", 0, math.MaxInt32, fastio.ErrLimit}, {"2147483648", 0, math.MaxInt, fastio.ErrLimit},
		{"-2147483648", -math.MaxInt32, 0, fastio.ErrLimit}, {"-2147483648", 0, 9, fastio.ErrRange},
	} {
		if _, err := firstToken(c.text).Int("n", c.low, c.high); !errors.Is(err, c.want) {
			t.Errorf("%s, from %d to %d: got %v", c.text, c.low, c.high, err)
		}
		if c.low != 0 {
			continue
		}
		if _, err := firstToken(c.text).Count("n", c.high); !errors.Is(err, c.want) {
			t.Errorf("%s, as a count up to %d: got %v", c.text, c.high, err)
		}
	}
}

func TestCountTellsALimitFromARange(t *testing.T) {
	_, err := firstToken("-1").Count("n", 1000)
	difftest.Refusal(t, err, fastio.ErrRange, "1:1", "n -1 is outside the range 0 to 1,000")
	_, err = firstToken("99999999999").Count("n", 1000)
	difftest.Refusal(t, err, fastio.ErrLimit, "1:1", "n 99999999999 is past the limit of 1,000")
}

func TestTokenSizeLimitWhereverATokenStands(t *testing.T) {
	for size := 60; size <= 67; size++ {
		for _, gap := range []string{"", " ", "\t "} {
			for _, after := range []string{"", " ", strings.Repeat(" ", 99)} {
				r := fastio.NewReader(strings.NewReader(gap + strings.Repeat("a", size) + after))
				r.Peek(1)
				if token, err := r.Next(); size > 64 {
					difftest.Refusal(t, err, fastio.ErrLimit, fmt.Sprint("1:", len(gap)+1), "64 bytes")
				} else if len(token.Text) != size || err != nil {
					t.Errorf("got %q, %v; want %d bytes", token.Text, err, size)
				}
			}
		}
	}
}

func TestWhatATokenLooksLike(t *testing.T) {
	for _, c := range []struct {
		text         string
		number, word bool
	}{{"-07", true, false}, {"", false, false}, {"+", false, false}, {"4x", false, false}, {"#4", false, true}, {"é", false, true}} {
		if token := firstToken(c.text); token.IsNumber() != c.number || token.IsWord() != c.word {
			t.Errorf("%q: a number is %v, and a word %v", c.text, token.IsNumber(), token.IsWord())
		}
	}
}

func TestALineEndsAtALineEndACtrlZOrTheEnd(t *testing.T) {
	for rest, want := range map[string]bool{" \n2": true, "\r2": true, " \x1a": true, " ": true, " 2": false, "\u00a0,x\n": false} {
		r := fastio.NewReader(strings.NewReader("1" + rest))
		r.Next()
		if got, err := r.AtLineEnd(); got != want || err != nil {
			t.Errorf("before %q: got %v, %v", rest, got, err)
		}
	}
}

func TestALongTokenIsNotBlamedOnItsEncoding(t *testing.T) {
	for text, blamed := range map[string]bool{strings.Repeat("输", 30): false, strings.Repeat("1\xa0", 40): true, strings.Repeat("a", 63) + "\xc3": true} {
		if err := firstToken(text).Refuse(fastio.ErrSyntax, ""); strings.Contains(err.Error(), "UTF-8") != blamed {
			t.Errorf("got %v", err)
		}
	}
}

func TestDiscardKeepsThePlace(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		const text = "1 2\r\n3\r4\n\r\n  5 x"
		for n := range len(text) {
			r := fastio.NewReader(iotest.OneByteReader(strings.NewReader(text)))
			if got := r.Peek(n); string(got) != text[:n] {
				t.Fatalf("Peek(%d) = %q", n, got)
			}
			r.Discard(n)
			token, err := r.Next()
			for err == nil && string(token.Text) != "x" {
				token, err = r.Next()
			}
			if token.Place != (fastio.Place{Line: 5, Column: 5}) {
				t.Errorf("after %d bytes: x is at %v, %v", n, token.Place, err)
			}
		}
	})
}

func TestDiscardCountedKeepsThePlace(t *testing.T) {
	const text = "1 2\r\n3\r4\n\r\n  5 x"
	for end, lineEnds := range map[string]int{"1": 0, "3": 1, "4": 2, "5": 4} {
		r := fastio.NewReader(strings.NewReader(text))
		r.Peek(len(text))
		r.DiscardCounted(strings.Index(text, end)+1, lineEnds)
		token, err := r.Next()
		for err == nil && string(token.Text) != "x" {
			token, err = r.Next()
		}
		if token.Place != (fastio.Place{Line: 5, Column: 5}) {
			t.Errorf("after %s: x is at %v, %v", end, token.Place, err)
		}
	}
}

func TestCtrlZHidesNoData(t *testing.T) {
	r := fastio.NewReader(strings.NewReader("1\x1a\n2"))
	r.Next()
	_, err := r.Next()
	difftest.Refusal(t, err, fastio.ErrSyntax, "1:2", "Ctrl-Z")
}

func TestBrokenUTF16IsNeverANumber(t *testing.T) {
	for _, tail := range []string{"7", "\x00\xd8", "\x00\xd8" + "7", "\x00\xdc" + "7\x00"} {
		input := append(difftest.UTF16(binary.LittleEndian, "5"), tail...)
		_, err := firstToken(string(input)).Int("n", 0, 99)
		difftest.Refusal(t, err, fastio.ErrSyntax, "1:1", "5\ufffd")
	}
}

func TestSkipTitles(t *testing.T) {
	for _, titles := range []string{
		"", "Input:\n", "ab 1\r", "# n=4\n", "Ví dụ\n", "E\u0301tape\n", "é\n", "```\n" + strings.Repeat("Title\n", 16) + "```c=1\n",
		"\u00a0\t#\n", strings.Repeat("Title\n\n", 16), " #" + strings.Repeat("x", 4094) + "\r\n",
	} {
		r := fastio.NewReader(iotest.OneByteReader(strings.NewReader(titles + "7")))
		err := r.SkipTitles()
		if token, _ := r.Next(); err != nil || string(token.Text) != "7" {
			t.Errorf("after %.30q: got %q, %v", titles, token.Text, err)
		}
	}
	for _, c := range []struct {
		input, place, words string
		kind                error
	}{
		{"Input: 4\n", "1:8", "own line", fastio.ErrSyntax},
		{"ok\nno n=\u22124", "2:6", "own line", fastio.ErrSyntax},
		{strings.Repeat("Title\n", 17), "17:1", "16 title", fastio.ErrLimit},
		{" #" + strings.Repeat("x", 4095), "1:2", "4,096", fastio.ErrLimit},
	} {
		difftest.Refusal(t, fastio.NewReader(iotest.OneByteReader(strings.NewReader(c.input))).SkipTitles(), c.kind, c.place, c.words)
	}
	if err := fastio.NewReader(strings.NewReader("Input:")).SkipTitles(); err != nil {
		t.Errorf("with nothing after a colon: got %v", err)
	}
}

func TestAFailedReadNeverEndsAToken(t *testing.T) {
	cause := errors.New("disk on fire")
	for _, input := range [][]byte{[]byte("1 23"), difftest.UTF16(binary.BigEndian, "1 23")} {
		r := fastio.NewReader(io.MultiReader(bytes.NewReader(input), iotest.ErrReader(cause)))
		if token, err := r.Next(); string(token.Text) != "1" || err != nil {
			t.Errorf("got %q, %v; want the token that was whole", token.Text, err)
		}
		if _, err := r.Next(); err != cause {
			t.Errorf("Next: got %v, want %v", err, cause)
		}
		if _, err := r.AtLineEnd(); err != cause {
			t.Errorf("AtLineEnd: got %v, want %v", err, cause)
		}
	}
}

type stalled struct{}

func (stalled) Read([]byte) (int, error) { return 0, nil }

func TestAReaderThatMakesNoProgress(t *testing.T) {
	for _, start := range []string{"", "\xff\xfe"} {
		if _, err := fastio.NewReader(io.MultiReader(strings.NewReader(start), stalled{})).Next(); err != io.ErrNoProgress {
			t.Errorf("after %q: got %v", start, err)
		}
	}
}

func TestReadingDoesNotAllocate(t *testing.T) {
	for _, form := range difftest.Forms {
		input := form.Save(bytes.Repeat([]byte("1\n-20\n3\n"), 20_000))
		src, r, tokens := new(bytes.Reader), new(fastio.Reader), 0
		// The count is of the whole process, so one run could be blamed for the runtime.
		allocs := testing.AllocsPerRun(5, func() {
			src.Reset(input)
			r.Reset(src)
			r.SkipTitles()
			for tokens = 0; tokens < 60_000; tokens++ {
				token, _ := r.Next()
				if _, err := token.Int("n", -99, 99); err != nil {
					return
				}
			}
		})
		// Only input that begins outside ASCII needs a decoder.
		if allocs != 0 && input[0] < utf8.RuneSelf || tokens != 60_000 {
			t.Errorf("%s: %v allocations for %d tokens", form.Name, allocs, tokens)
		}
	}
}
