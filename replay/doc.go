// Package replay reads, writes and checks records of Triangles games.
//
// A [Record] is a board, the lines tried on it, and whatever is claimed about
// them:
//
//	title: The first triangle
//
//	stars:
//	A 0 8
//	B 5 0
//	C 10 8
//
//	moves:
//	A-B
//	B-C
//	3. Player 1: A-C, closes 1 triangle (1:0)
//
//	result: Player 1 wins
//
// [Parse] reads one, [Record.WriteTo] writes one, and [FromGame] makes one of
// a game. [Run] plays a record and checks every claim in it. [ParseAll] reads a
// file of several, and [Record.WithGame] saves a game that has gone on from one.
//
// The seven [Walkthroughs] are the records that document the game. [Check] plays them,
// and then some games that it makes up, to tell where your rules depart from the standard
// game. [CheckEngine] does the same for another implementation of the game. In a test,
// call them through package replaytest, which also says why things differ. A program gets
// those reasons from a [Comparison].
package replay
