// Package fastio reads and writes judge-style text through fixed buffers. Once
// they exist, only input that begins outside ASCII allocates, for its decoder.
//
// A [Reader] splits UTF-8, or UTF-16 with a byte-order mark, into tokens. Any
// run of spaces, tabs, no-break spaces, commas, semicolons and line ends (LF,
// CRLF or CR) separates them, and a Ctrl-Z may follow the last. Input that it
// refuses gives an [*InputError] with a line and a column; an error from the
// underlying reader is returned as it is.
package fastio
