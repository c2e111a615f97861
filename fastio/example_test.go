package fastio_test

import (
	"fmt"
	"os"
	"strings"

	"example.com/snl/fastio"
)

func ExampleReader() {
	r := fastio.NewReader(strings.NewReader("3 4\r\n5 9\r\n"))
	for {
		token, err := r.Next()
		if err != nil {
			break // io.EOF after the last token
		}
		roll, err := token.Int("roll", 1, 6)
		fmt.Println(roll, err)
	}
	// Output:
	// 3 <nil>
	// 4 <nil>
	// 5 <nil>
	// 0 2:3: roll 9 is outside the range 1 to 6
}

func ExampleReader_SmallInts() {
	r := fastio.NewReader(strings.NewReader("4\n1\n6\n+2\n5\n"))
	first, _ := r.Next()
	count, _ := first.Count("count", 1000)
	rolls := make([]uint8, count)
	for n := 0; n < count; n++ {
		if n += r.SmallInts(rolls[n:], 1, 6); n < count {
			token, _ := r.Next() // the bulk read stopped at "+2"
			roll, _ := token.Int("roll", 1, 6)
			rolls[n] = uint8(roll)
		}
	}
	fmt.Println(rolls)
	// Output: [1 6 2 5]
}

func ExampleWriter() {
	w := fastio.NewWriter(os.Stdout)
	w.Text("turns: ")
	w.Int(42)
	if err := w.Flush(); err != nil {
		fmt.Println(err)
	}
	// Output: turns: 42
}
