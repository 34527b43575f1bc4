package variant

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"sync"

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
	if !set.Has(words.Lines) && !set.Has(words.Dice) {
		return 0, false
	}
	turns := g.History()
	done := counted(g.Board(), g.Rules(), len(turns), func(i int) triangles.Turn { return turns[i] })
	return int(newSchedule(set)()[done]), true
}

// A schedule returns, for each number of lines counted so far, how many the
// player to move has left. It works that out on first use.
type schedule func() []int32

func newSchedule(set words.Set) schedule {
	return sync.OnceValue(func() []int32 {
		const longestGame = 3 * triangles.MaxStars
		left := make([]int32, 0, longestGame)
		for k := 1; len(left) < longestGame; k++ {
			for n := int32(share(set, k)); n > 0 && len(left) < longestGame; n-- {
				left = append(left, n)
			}
		}
		return left
	})
}

// share returns the k-th number of lines, counting from 1.
func share(set words.Set, k int) uint64 {
	if numbers := set[words.Lines]; numbers != nil {
		return numbers[(k-1)%len(numbers)]
	}
	sum := sha256.Sum256(fmt.Appendf(make([]byte, 0, 32), "%d %d", set[words.Dice][0], k))
	return 1 + binary.BigEndian.Uint64(sum[:])%6
}

// next passes the turn on when the line just drawn was its player's last.
func (s schedule) next(p triangles.Position, would triangles.Player) triangles.Player {
	if would == p.ToMove() || s()[counted(p.Board(), p.Rules(), p.Len()-1, p.Turn)] > 1 {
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
