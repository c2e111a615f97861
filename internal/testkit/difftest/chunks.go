package difftest

import "io"

// Chunks returns a reader whose reads give the sizes in turn, over and over.
// With no sizes it gives as much as it can.
func Chunks(data []byte, sizes ...int) io.Reader { return &chunks{data: data, sizes: sizes} }

type chunks struct {
	data  []byte
	sizes []int
	reads int
}

func (c *chunks) Read(p []byte) (int, error) {
	if len(c.data) == 0 {
		return 0, io.EOF
	}
	n := copy(p, c.data[:chunkSize(c.sizes, c.reads, len(c.data))])
	c.data = c.data[n:]
	c.reads++
	return n, nil
}

func chunkSize(sizes []int, i, left int) int {
	if len(sizes) == 0 {
		return left
	}
	return min(max(1, sizes[i%len(sizes)]), left)
}

// ReadSizes turns a fuzzer's bytes into sizes from 1 to about 4,000, most of them small.
func ReadSizes(choices []byte) []int {
	var sizes []int
	for _, c := range choices {
		sizes = append(sizes, int(c)+int(c)*int(c)/16)
	}
	return sizes
}
