package prose

import "testing"

func TestSentences(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "crash"), "1 crash"},
		{Count(2, "crash"), "2 crashes"},
		{Count(0, "roll"), "0 rolls"},
		{List([]string{"a"}), "a"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Printable("ví dụ 1.in"), "ví dụ 1.in"},
		{Printable("a\x1b[2J\n\xff"), `"a\x1b[2J\n\xff"`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
