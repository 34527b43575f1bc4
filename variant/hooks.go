package variant

import (
	"math"
	"math/bits"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// hooksFor returns the name and hooks for some words. No two words share a hook.
// Each hook is a function or a method, never a closure, so that sameHooks knows it.
func hooksFor(set words.Set) triangles.Rules {
	r := triangles.Rules{Name: set.Name()}
	for word, numbers := range set {
		switch word {
		case words.MaxLength:
			r.Allow = maxLength(numbers[0]).allows
		case words.StarInside:
			r.Counts = everyTriangle
		case words.Area:
			r.Worth = area
		case words.OwnSides:
			r.Award = ownSides
		case words.Connected:
			r.Permit = connected
		case words.Lines, words.Dice:
			r.Next = newSchedule(set).next
		case words.FirstTo:
			r.Ends = firstTo(numbers[0]).reached
		}
	}
	return r
}

type maxLength uint64

// allows compares squares in 128 bits, which is exact on any board.
func (limit maxLength) allows(b *triangles.Board, m triangles.Move) bool {
	p, q := b.Point(m.A), b.Point(m.B)
	high, low := bits.Mul64(uint64(limit), uint64(limit))
	for _, d := range [2]uint64{gap(p.X, q.X), gap(p.Y, q.Y)} {
		squareHigh, squareLow := bits.Mul64(d, d)
		var borrow uint64
		low, borrow = bits.Sub64(low, squareLow, 0)
		if high, borrow = bits.Sub64(high, squareHigh, borrow); borrow != 0 {
			return false
		}
	}
	return true
}

func gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }

func everyTriangle(*triangles.Board, triangles.Triangle) bool { return true }

func area(b *triangles.Board, t triangles.Triangle) int {
	double := b.DoubleArea(t)
	if !double.IsInt64() || double.Int64() > math.MaxInt {
		panic(triangles.ErrScoreOverflow) // the game makes an error of it
	}
	return int(double.Int64())
}

func ownSides(p triangles.Position, turn triangles.Turn, player triangles.Player) (points int) {
	if player != turn.Player {
		return 0
	}
	for _, t := range turn.Closed {
		own := true
		for _, side := range t.Sides() {
			drawer, _ := p.DrawnBy(side)
			own = own && (side == turn.Move || drawer == player)
		}
		if worth := p.Rules().Worth; own && worth != nil {
			points += worth(p.Board(), t) // no more than turn.Points, which fits
		} else if own {
			points++
		}
	}
	return points
}

func connected(p triangles.Position, m triangles.Move) bool {
	return p.Drawn() == 0 || p.Degree(m.A) > 0 || p.Degree(m.B) > 0
}

type firstTo int

func (goal firstTo) reached(p triangles.Position) bool {
	for player := triangles.Player(1); player <= triangles.MaxPlayers; player++ {
		if p.Score(player) >= int(goal) { // an empty seat has 0, and the goal is more
			return true
		}
	}
	return false
}
