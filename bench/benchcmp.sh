#!/bin/sh
# Usage: benchcmp.sh REVISION PATTERN COUNT
# Compares the working tree's benchmarks with a git revision's. Each is built
# with the profile that it ships, and the two take turns, so that noise falls on both.
set -eu
revision=$1 pattern=$2 count=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git archive -o "$work/old.tar" "$revision"
mkdir "$work/old"
tar -x -f "$work/old.tar" -C "$work/old"
go test -C "$work/old" -pgo=cmd/snl/default.pgo -c -o "$work/old.test" ./bench
go test -pgo=cmd/snl/default.pgo -c -o "$work/new.test" ./bench

for round in $(seq "$count"); do
	echo "round $round of $count" >&2
	for side in old new; do
		"$work/$side.test" -test.run '^$' -test.bench "$pattern" -test.benchtime 200ms >>"$work/$side.txt"
	done
	grep -q 'ns/op' "$work/new.txt" || {
		echo "no benchmark matches $pattern" >&2
		exit 1
	}
done
go tool -modfile=.ci/tools.mod benchstat "old=$work/old.txt" "new=$work/new.txt"
