// Package triangles plays Triangles, the pencil game in which players join stars
// with lines that may not cross and score the empty triangles they close.
//
// # The game
//
// Stars are points with integer coordinates. Players take turns to join two of
// them with a straight line.
//
//  1. A line is rejected if it is already drawn, passes through a star or crosses
//     a drawn line. The same player then tries again.
//  2. Drawing the last side of a triangle with no star inside scores a point.
//     One line can close two.
//  3. With the extra-move option, a player who closes a triangle draws again.
//  4. The game is over when no triangle can be closed. The most points win.
//
// # A tour
//
// A [Board] holds the stars. Make one from points with [NewBoard], or take a
// layout: [Scatter], [Ring], [Grid] or [Pyramid].
//
// A [Game] is a position on a board. [Game.Play] draws a line and returns the
// [Turn] it made, or a [*MoveError] that says what was in the way.
// [Game.LegalMoves] lists the lines that can be drawn, and [Game.Undo] takes one back.
//
// [Rules] change the game. They have options, such as the extra move, and hooks. A hook
// is a function of yours that decides one thing, such as what a triangle is worth.
// [NewGameFrom] starts a game from a position.
//
// All geometry is exact over the whole range of int64.
//
// # Terms
//
// A move or a triangle is "ascending" if its stars are in order, as in A-C or A-B-D.
// A game takes stars in any order, and always returns them ascending.
//
// A triangle "counts" if the rules reward closing it, even with 0 points. In the standard
// game, those with no star inside count.
//
// A line is "open" if it is not drawn, and no star, no drawn line and no Allow hook is in
// its way. An open line is legal, unless a Permit hook refuses it or the game is over.
//
// # The other packages
//
//   - [github.com/triangles/triangles/variant] makes house rules from words.
//   - [github.com/triangles/triangles/ai] has computer players, an exact solver and game review.
//   - [github.com/triangles/triangles/ai/arena] plays matches between any players.
//   - [github.com/triangles/triangles/protocol] talks to engines in other languages.
//   - [github.com/triangles/triangles/replay] reads, writes and replays records,
//     and checks rules or engines against seven documented walkthroughs.
//   - [github.com/triangles/triangles/replay/replaytest] runs those checks in go test.
//   - [github.com/triangles/triangles/replay/render] draws positions and replays.
//   - [github.com/triangles/triangles/web] serves the game to browsers, under any rules.
package triangles
