// Package browsertest tests the web game and the stepping page in Chromium. It
// is a module of its own, so that the library needs no browser driver.
//
//	cd browsertest && go test -count=1 ./...
//
// The tests build the examples afresh, which Go's test cache cannot see: hence
// -count=1. The browser is the program that TRIANGLES_BROWSER names, or else
// Chromium or Chrome on PATH. Without one, the tests fail.
package browsertest
