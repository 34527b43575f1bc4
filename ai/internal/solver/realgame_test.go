package solver

import (
	"math"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/reads"
	"github.com/triangles/triangles/variant"
)

// A search seldom meets both of two positions that a poor key confuses, so this
// walks through every order of play.
func TestEqualKeysMeanEqualValues(t *testing.T) {
	board, err := triangles.NewBoard(triangles.Pt(0, 0), triangles.Pt(9, 0), triangles.Pt(0, 9), triangles.Pt(2, 2), triangles.Pt(9, 8))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"covering", "covering, own-sides", "covering, first-to 3, extra-move", "covering, area, lines 2 3 1, extra-move",
	} {
		rules, err := variant.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		g, err := triangles.NewGameFrom(board, rules, triangles.Setup{Lines: []triangles.Move{{A: 0, B: 1}, {A: 1, B: 4}}})
		if err != nil {
			t.Fatal(err)
		}
		p := newRealGame(g, g.LegalMoves(), new(reads.Log))
		values, repeats := map[uint64]int64{}, 0
		var value func() int64
		value = func() int64 {
			best := int64(math.MinInt64)
			for line := range p.lines {
				if p.game.Check(p.lines[line]) != nil {
					continue
				}
				if gain, again, _, _ := p.Play(line); again {
					best = max(best, gain+value())
				} else {
					best = max(best, gain-value())
				}
				p.Undo()
			}
			if best == math.MinInt64 {
				return 0
			}
			key, _, _ := p.Key()
			if known, ok := values[key]; ok && known != best {
				t.Fatalf("%s: %v is worth %d, and has the key of a position worth %d", text, p.game.History(), best, known)
			} else if ok {
				repeats++
			}
			values[key] = best
			return best
		}
		if value(); repeats == 0 {
			t.Errorf("%s: no two orders of play share a key", text)
		}
	}
}
