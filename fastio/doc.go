// Package fastio reads and writes judge-style text through fixed buffers. Once
// those buffers exist, it allocates nothing. The exception is input whose first
// byte is not ASCII, such as a byte-order mark, which needs a text decoder.
//
// A [Reader] splits UTF-8, or UTF-16 with a byte-order mark, into tokens. Any
// run of spaces, tabs, no-break spaces, commas, semicolons and line ends (LF,
// CRLF or CR) separates tokens, and a Ctrl-Z may follow the last. Input that a
// Reader refuses gives an [*InputError] with a line and a column; an error from the
// underlying reader is returned as it is.
package fastio
