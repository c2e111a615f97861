// Package naive is the plain reference for both problems: the rules and the
// input forms, written to be checked by eye. It holds the whole input in
// memory and shares no code with the core, which tests compare against it.
package naive
