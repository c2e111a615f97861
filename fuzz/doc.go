// Package fuzz holds the native fuzz targets, which compare the core with the
// naive reference. Their seeds are in testdata/fuzz, where go test also puts
// any input that fails.
package fuzz
