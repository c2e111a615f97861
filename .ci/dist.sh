#!/bin/sh
# Usage: dist.sh OS/ARCH...
# Builds an archive for each platform in dist/, with the manual, the samples and
# the source files that the manual links to.
set -eu
version=$(go run -pgo=off ./cmd/snl --version | awk '{ print $3 }')
rm -rf dist
mkdir dist

# The manual links to source files, so an archive holds those too.
linked_sources=$(grep -oh '](\.\./[^)#]*' docs/*.md | cut -c 6- | sort -u)

check_links() {
	for page in "$1"/README.md "$1"/docs/*.md; do
		for link in $(grep -o '](\([^)#]*\)' "$page" | cut -c 3- | grep -v :// || true); do
			[ -e "$(dirname "$page")/$link" ] || {
				echo "$page has a dead link to $link" >&2
				exit 1
			}
		done
	done
}

for platform in "$@"; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}" CGO_ENABLED=0
	name=snl-$version-$GOOS-$GOARCH
	mkdir -p "dist/$name/licenses"
	go build -trimpath -ldflags=-s -o "dist/$name/" ./cmd/snl
	cp -R README.md CHANGELOG.md docs testdata "dist/$name"
	tar -c $linked_sources bench/baselines/c/*.h | tar -x -C "dist/$name"
	check_links "dist/$name"

	# The licences of the code that is linked in ask for their text to go with it.
	cat "$(go env GOROOT)/LICENSE" >"dist/$name/licenses/go.txt"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/snl | sort -u |
		while read -r module dir; do
			cat "$dir/LICENSE" >"dist/$name/licenses/$(echo "$module" | tr / -).txt"
		done

	tar -c -z -f "dist/$name.tar.gz" -C dist "$name"
	rm -r "dist/$name"
	echo "dist/$name.tar.gz"
done
