// Package browsertest tests the web game and the stepping page in Chromium, and
// the game's files in Firefox too. It is a module of its own, so that the library
// needs no browser driver.
//
//	cd browsertest && go test -count=1 ./...
//
// The tests build the examples afresh, which Go's test cache cannot see: hence
// -count=1. The browser is the program that TRIANGLES_BROWSER names, or else
// Chromium or Chrome on PATH. Without one, the tests fail. Firefox is TRIANGLES_FIREFOX
// or else on PATH; without it, its one test is skipped.
package browsertest
