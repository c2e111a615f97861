package codingame

import (
	"strings"

	"example.com/snl/fastio"
)

// LastToken is where the reader keeps each token that no bulk read took.
func (d *Decoder) LastToken() *fastio.Token {
	d.Reset(strings.NewReader(""))
	token, _ := d.in.Next()
	return token
}

// TookABulkRun reports whether a bulk read has stored a move other than 0 since the last call.
func (d *Decoder) TookABulkRun() bool {
	took := d.block[0] != 0
	d.block[0] = 0
	return took
}
