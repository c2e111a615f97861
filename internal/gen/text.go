package gen

import (
	"fmt"
	"strconv"

	"example.com/snl/internal/naive"
)

// AppendCase appends one replay case in the statement's layout.
func AppendCase(dst []byte, c naive.Case) []byte {
	dst = fmt.Appendf(dst, "%d %d %d\n", c.Players, len(c.Jumps), len(c.Rolls))
	for _, jump := range c.Jumps {
		dst = append(strconv.AppendInt(dst, int64(jump.From), 10), ' ')
		dst = append(strconv.AppendInt(dst, int64(jump.To), 10), '\n')
	}
	for _, roll := range c.Rolls {
		dst = append(dst, '0'+roll, '\n')
	}
	return dst
}

// ReplayText returns a whole replay input in the statement's layout.
func ReplayText(cases ...naive.Case) []byte {
	text := fmt.Appendln(nil, len(cases))
	for _, c := range cases {
		text = AppendCase(text, c)
	}
	return text
}

// ShortestText returns a whole shortest input in the statement's layout.
func ShortestText(t naive.Track) []byte {
	text := fmt.Appendln(nil, len(t))
	for _, square := range t {
		if square.Letter != 0 {
			text = append(text, square.Letter, '\n')
		} else {
			text = append(strconv.AppendInt(text, int64(square.Number), 10), '\n')
		}
	}
	return text
}
