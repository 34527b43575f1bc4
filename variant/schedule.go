package variant

import (
	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// LinesLeft returns how many lines the player to move has yet to draw under "lines"
// or "dice", not counting any that earn the extra move. It returns false under
// other rules, and once the game is over.
func LinesLeft(g *triangles.Game) (int, bool) {
	if g == nil || g.Over() {
		return 0, false
	}
	set := words.Named(g.Rules().Name)
	if !set.CountsLines() {
		return 0, false
	}
	turns := g.History()
	done := counted(g.Board(), g.Rules(), len(turns), func(i int) triangles.Turn { return turns[i] })
	return int(set.LinesLeft(done + 1)[done]), true
}

// next passes the turn on when the line just drawn was its player's last.
func (h *hooks) next(p triangles.Position, would triangles.Player) triangles.Player {
	if would == p.ToMove() || h.linesLeft()[counted(p.Board(), p.Rules(), p.Len()-1, p.Turn)] > 1 {
		return p.ToMove()
	}
	return would
}

// counted returns how many of the first n turns did not earn the extra move.
func counted(b *triangles.Board, r triangles.Rules, n int, turn func(int) triangles.Turn) int {
	count := n
	for i := 0; i < n && r.ExtraMove; i++ {
		if t := turn(i); t.Closed != nil && r.EarnsExtraMove(b, t) {
			count--
		}
	}
	return count
}
