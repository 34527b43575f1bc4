package triangles

import "math/bits"

// smallBoard is the most stars for which a board gets tables. The crossing table
// grows as n^4: 31 KiB here, but 30 GiB at MaxStars.
const smallBoard = 32

// pairIndex numbers the ascending moves among n stars in sorted order.
func pairIndex(n int, m Move) int {
	a, b := int(m.A), int(m.B)
	return a*(2*n-a-3)>>1 + b - 1
}

func pairCount(n int) int { return n * (n - 1) / 2 }

// tables hold all of a small board's geometry, so that a game on it needs only
// bit operations. Lines are numbered by pairIndex.
type tables struct {
	words  int      // in a set of lines
	moves  []Move   // per line
	clear  bitset   // the lines that pass through no star
	blocks []uint64 // per line, a set of lines: itself and those it crosses
	apexes []uint64 // per line, a set of stars: those that make an empty triangle with it
}

func newTables(b *Board) *tables {
	n, pairs := b.Len(), pairCount(b.Len())
	words := wordsFor(pairs)
	t := &tables{
		words:  words,
		moves:  make([]Move, 0, words*64), // whole words, for AppendLegalMoves
		clear:  make(bitset, words),
		blocks: make([]uint64, pairs*words),
		apexes: make([]uint64, pairs),
	}
	// right[s][t] is the set of stars u for which s, t, u turn clockwise.
	var right [smallBoard][smallBoard]uint32
	for s := range Star(n) {
		for u := s + 1; u < Star(n); u++ {
			if len(b.Between(Move{s, u})) == 0 {
				t.clear.add(len(t.moves))
			}
			t.moves = append(t.moves, Move{s, u})
			for v := range Star(n) {
				switch b.orient(s, u, v) {
				case Clockwise:
					right[s][u] |= 1 << v
				case Counterclockwise:
					right[u][s] |= 1 << v
				case Collinear:
				}
			}
		}
	}
	for i, m := range t.moves {
		blocks := bitset(t.blocks[i*words : (i+1)*words])
		blocks.add(i)
		for _, side := range [2]Move{m, {m.B, m.A}} {
			s, u := side.A, side.B
			for rest := right[s][u]; rest != 0; rest &= rest - 1 {
				v := Star(bits.TrailingZeros32(rest))
				if right[s][u]&right[u][v]&right[v][s] == 0 {
					t.apexes[i] |= 1 << v
				}
				// A line from v crosses m if it ends beyond m, within the angle s, v, u.
				for far := right[u][s] & right[u][v] & right[v][s]; far != 0; far &= far - 1 {
					blocks.add(pairIndex(n, Join(v, Star(bits.TrailingZeros32(far)))))
				}
			}
		}
	}
	return t
}
