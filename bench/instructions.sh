#!/bin/sh
# Counts the instructions that snl executes on arm64 for each roll, with NEON and
# without. It needs qemu-user, whose times mean nothing but whose trace is exact.
# Two sizes are run, so that the cost of starting and printing cancels out.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export GOMAXPROCS=1 GODEBUG=asyncpreemptoff=1

go build -o "$work/gen" ./cmd/snl
GOARCH=arm64 go build -o "$work/neon" ./cmd/snl
GOARCH=arm64 go build -o "$work/purego" -tags purego ./cmd/snl
step=$(qemu-aarch64 --help | grep -o -m 1 -e -one-insn-per-tb -e -singlestep)

# Usage: count BUILD SHAPE PLAYERS ROLLS
count() {
	"$work/gen" gen replay --seed 1 --cases 1 --jumps 14 --shape "$2" --players "$3" --rolls "$4" >"$work/in"
	qemu-aarch64 "$step" -d exec,nochain "$work/$1" replay "$work/in" 2>&1 >/dev/null | grep -c '\] example\.com/'
}

printf '%-10s %8s %8s %8s\n' shape players neon purego
for row in 'random 4' 'no-winner 4' 'no-winner 9' 'no-winner 32' 'no-winner 1000'; do
	set -- $row
	printf '%-10s %8s' "$1" "$2"
	for build in neon purego; do
		extra=$(($(count $build "$1" "$2" 300000) - $(count $build "$1" "$2" 100000)))
		awk "BEGIN { printf \" %8.2f\", $extra / 200000 }"
	done
	echo
done
