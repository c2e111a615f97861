package main

import (
	"fmt"
	"strings"
)

func (r *rig) row(cells ...string) { fmt.Fprintln(r.table, strings.Join(cells, "\t")+"\t") }

func ratio(value float64) string { return figure("%.2fx", value) }

// figure formats a value, or a dash for the 0 of a program that did not run.
func figure(format string, value float64) string {
	if value == 0 {
		return "-"
	}
	return fmt.Sprintf(format, value)
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}
