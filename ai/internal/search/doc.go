// Package search solves two-player positions exactly. It knows no geometry: a
// position is its open lines, which of them cross, and the triangles that they
// can still close. It asks whether the margin reaches a threshold, by null-window
// alpha-beta, until the bounds meet.
//
// # Shapes
//
// Drawn lines cut a position into regions that share no line, crossing or triangle.
// A region's lines are renumbered by their structure, and the result is hashed, so
// regions that play alike are stored once, with their moves and the shapes that those
// lead to. A position of a [Solver] is a multiset of shapes, and its key is the sum of
// theirs; key.go has the odds that two are confused.
//
// # Reductions
//
// Each has its proof beside its code, and is off where the proof fails. Without an
// Again hook, regions of one shape are merged (key.go).
//
// Without the extra move, Allow or Counts, and with equal worths:
//
//   - A small region is replaced by a fixed bonus and a few lone lines, where a test
//     shows that it acts like them in any company. Nearly all do (simple.go).
//   - Two equal lone lines cancel, and of unequal ones only the best is tried (coins.go).
//
// In the standard game, also:
//
//   - A count of the groups of connected stars bounds every margin, and settles most moves
//     before they are followed. It is exact once all stars are connected (groups.go).
//   - A rule gives the bonus and lone lines of nearly every region with one join left (onejoin.go).
//   - A search gives those of each other region but the largest, so that a position is mostly
//     just one region (forms.go).
//
// With the extra move, and without Again:
//
//   - A quiet line is skipped if a capture could come first at no cost (chains.go).
//   - Who may take a chain or decline its end is sure of the mean of the two (chains.go).
//   - A line that gives triangles away is first tried against plain greed, which mostly
//     refutes it (giveaways.go).
//   - A small region is replaced by its options, less those that another is sure to
//     equal. Its only option, if a capture, is taken at once (kinds.go).
//
// # Order and threads
//
// The table is asked about a position's moves before any is searched. The rest are
// ranked by the features in order.go. Their weights are small integers, tuned on
// counted work, so this makes the same weights.go on any machine, in twenty minutes:
//
//	go test ./ai/internal/search -run 'TestTune$' -tune -timeout 0
//
// Threads all search from the root and share the table. Each puts off a move that
// another is in.
//
// # The plain search
//
// Under rules that look at the position, no reduction holds, and a [Plain] takes all
// lines as one region, on one thread. Where [WordRules] can state the rules, it follows
// them on bit sets, and keys a position by what is left of it, first as it is and then
// by its shape. Otherwise it plays each line on a [RealGame], which also says
// what else a key must hold.
package search
