// Package protocol talks to engines in any language, over their standard input and
// output. With a [Client], you can check such an engine with package replay, or enter it in a
// match of package arena. [Serve] is the other end, and turns this library into an engine.
//
// The client writes one command on a line. The engine answers with one line, which
// starts with "=" if it is done and "?" if it is refused:
//
//	hello 1                  = NAME
//	rules extra-move, area   =
//	stars 0,0 8,0 8,8 0,8    =
//	setup 2 1:0 A-B B-C      =
//	play A-C                 = A-B-C
//	play B-D                 ? crosses a line
//	state                    = 2 1:64 unfinished
//	choose 100               = A-D
//	quit
//
// The manual's page on the protocol is its specification.
package protocol
