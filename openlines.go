package triangles

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// mediumBoard is the most stars for which a game keeps an openSet. The half-planes
// that it needs grow as n^3: 2 MiB here, but 122 MiB at MaxStars.
const mediumBoard = 256

// An openSet holds the open lines of a game on a medium board, as they were when they were
// last listed. To list them again, it takes out what the lines drawn since then have blocked.
// So a game whose lines are never listed pays nothing for it.
//
// Listing only reads a game, and may run in many goroutines. The first of them brings the
// set up to date under the lock, and it then stays as it is until the next Play or Undo.
type openSet struct {
	update sync.Mutex
	next   atomic.Int32 // the number of the first ply that is not in it, from 1; 0 if it holds nothing

	lines   []packedMove // sorted
	removed []packedMove // by the plies since the set was filled, for Undo to put back
	starts  []int        // per such ply, where its lines start in removed
	blocked bitset       // scratch space: a set of packedMoves
}

// A packedMove is a line of a medium board. Such lines sort as their numbers do.
type packedMove uint16

func packMove(m Move) packedMove { return packedMove(m.A*mediumBoard + m.B) }

func newOpenSet(stars int) *openSet {
	if stars <= smallBoard || stars > mediumBoard {
		return nil
	}
	return new(openSet)
}

// isListed reports whether the game has an openSet that is up to date.
func (g *Game) isListed() bool { return g.listed != nil && int(g.listed.next.Load()) == len(g.plies)+1 }

// appendOpenLines is for a game that has an openSet.
func (g *Game) appendOpenLines(moves []Move) []Move {
	if !g.isListed() {
		g.updateOpenSet()
	}
	at, lines := len(moves), g.listed.lines
	moves = slices.Grow(moves, len(lines))[:at+len(lines)]
	into := moves[at:][:len(lines)]
	for i, line := range lines {
		into[i] = Move{Star(line / mediumBoard), Star(line % mediumBoard)}
	}
	return moves
}

func (o *openSet) has(m Move) bool {
	_, found := slices.BinarySearch(o.lines, packMove(m))
	return found
}

func (g *Game) updateOpenSet() {
	o := g.listed
	o.update.Lock()
	defer o.update.Unlock()
	if next := int(o.next.Load()); next == 0 {
		o.fill(g)
	} else {
		for i := next - 1; i < len(g.plies); i++ {
			o.findBlocked(g.board, g.plies[i].move())
			o.removeBlocked()
		}
	}
	o.next.Store(int32(len(g.plies) + 1))
}

func (o *openSet) fill(g *Game) {
	o.lines = slices.Grow(o.lines[:0], pairCount(g.stars)/(1+len(g.plies)/8))
	for s := range Star(g.stars) {
		reach := g.reach(s, s+1)
		for w, rest := range reach[:wordsFor(g.stars)] {
			for ; rest != 0; rest &= rest - 1 {
				o.lines = append(o.lines, packMove(Move{s, Star(w<<6 + bits.TrailingZeros64(rest))}))
			}
		}
	}
}

// findBlocked finds a line from a to b, and those that cross it. A line from s on one side to t
// on the other crosses it if t is clockwise of just one of the rays from a and from b to s.
func (o *openSet) findBlocked(board *Board, m Move) {
	const rowWords = mediumBoard / 64
	if o.blocked == nil {
		o.blocked, o.starts = make(bitset, board.Len()*rowWords), make([]int, 0, board.lines)
	}
	words := wordsFor(board.Len())
	fromA, fromB := board.halfPlanesFrom(m.A), board.halfPlanesFrom(m.B)
	right, left := fromA[int(m.B)*words:][:words], fromB[int(m.A)*words:][:words]
	for w := range words {
		for s := range board.Len() {
			beyond := left[w]&-(right[s>>6]>>(s&63)&1) | right[w]&-(left[s>>6]>>(s&63)&1)
			o.blocked[s*rowWords+w] = beyond & (fromA[s*words+w] ^ fromB[s*words+w])
		}
	}
	o.blocked.add(int(packMove(m)))
}

func (o *openSet) removeBlocked() {
	start := len(o.removed)
	o.starts, o.removed = append(o.starts, start), slices.Grow(o.removed, len(o.lines))
	lines, removed, blocked := o.lines, o.removed[start:][:len(o.lines)], o.blocked
	n := 0
	for i, line := range lines {
		// It goes to both places and stays in one, as a branch would often be mispredicted.
		lines[i-n], removed[n] = line, line
		n += int(blocked[line>>6] >> (line & 63) & 1)
	}
	o.lines, o.removed = lines[:len(lines)-n], o.removed[:start+n]
}

// undo takes back the last ply of a set that is up to date.
func (o *openSet) undo() {
	if len(o.starts) == 0 { // the set was filled after that ply
		o.next.Store(0)
		return
	}
	last := len(o.starts) - 1
	kept, back := o.lines, o.removed[o.starts[last]:]
	o.lines = o.lines[:len(kept)+len(back)]
	for at := len(o.lines) - 1; len(back) > 0; at-- {
		if len(kept) > 0 && kept[len(kept)-1] > back[len(back)-1] {
			o.lines[at], kept = kept[len(kept)-1], kept[:len(kept)-1]
		} else {
			o.lines[at], back = back[len(back)-1], back[:len(back)-1]
		}
	}
	o.removed, o.starts = o.removed[:o.starts[last]], o.starts[:last]
	o.next.Add(-1)
}

// emptyByHalfPlanes is [Board.Empty], and quicker once the corners have their half-planes.
func (b *Board) emptyByHalfPlanes(t Triangle) bool {
	if b.orient(t.A, t.B, t.C) != Clockwise {
		t.B, t.C = t.C, t.B
	}
	fromA, fromB, fromC := b.halfPlanesFrom(t.A), b.halfPlanesFrom(t.B), b.halfPlanesFrom(t.C)
	words := wordsFor(b.Len())
	for w := range words {
		if fromA[int(t.B)*words+w]&fromB[int(t.C)*words+w]&fromC[int(t.A)*words+w] != 0 {
			return false
		}
	}
	return true
}

// halfPlanesFrom returns, for each star t, the set of stars u for which s, t, u turn clockwise.
func (b *Board) halfPlanesFrom(s Star) []uint64 {
	f := &b.fans[s]
	f.sweep.Do(func() { f.halfPlanes = b.sweepHalfPlanes(s) })
	return f.halfPlanes
}

// sweepHalfPlanes turns a half-plane once round a star, one direction of its fan at a time.
func (b *Board) sweepHalfPlanes(s Star) []uint64 {
	f, words := b.fanFrom(s), wordsFor(b.Len())
	inDirection := make([][]Star, len(f.nearest))
	for t := range Star(b.Len()) {
		if t != s {
			inDirection[f.direction[t]] = append(inDirection[f.direction[t]], t)
		}
	}
	sets, half := make([]uint64, b.Len()*words), make(bitset, words)
	end := 0 // the direction after the last one in the half-plane
	for d, stars := range inDirection {
		for _, t := range stars {
			half.remove(int(t))
		}
		for end = max(end, d+1); b.orient(s, stars[0], Star(f.nearest[end%len(f.nearest)])) == Clockwise; end++ {
			for _, t := range inDirection[end%len(f.nearest)] {
				half.add(int(t))
			}
		}
		for _, t := range stars {
			copy(sets[int(t)*words:], half)
		}
	}
	return sets
}
