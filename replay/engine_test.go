package replay_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// A fault is one way to get the game wrong.
type fault string

const (
	noFault          fault = "none"
	linesMayCross    fault = "lines may cross"
	throughStars     fault = "lines may pass through a star"
	insideOverlooked fault = "a star inside is overlooked"
	doubleScoresOne  fault = "a double scores 1"
	rejectionPasses  fault = "a rejected line loses the turn"
	extraMoveMissing fault = "the extra move is missing"
	extraMoveAlways  fault = "the extra move is always on"
	twoExtraMoves    fault = "two extra moves for a double"
	endsEarly        fault = "the game ends at the first triangle"
	endsNever        fault = "the game never ends"
	wrongWinner      fault = "the wrong player wins"
	nobodyWins       fault = "player 0 wins a draw"
	drawIsAWin       fault = "player 1 wins a draw"
	vagueErrors      fault = "errors match no reason"
	wrongReason      fault = "every rejection is for crossing"
	wrongTriangle    fault = "the wrong triangle is named"
	wrongTurnPlayer  fault = "the Turn names the next player"

	// The walkthroughs cannot show these.
	productOverflow    fault = "64-bit products overflow"
	differenceOverflow fault = "64-bit differences overflow"
	floatCoordinates   fault = "coordinates are floats"
	floatProducts      fault = "products are floats"
	drawnTwice         fault = "a line may be drawn twice"
	drawnTwiceReversed fault = "a line may be drawn again backwards"
	twoExtraAtFirst    fault = "two extra moves for a double that starts a turn"
	loopsAllowed       fault = "a star may be joined to itself"
	unknownStarPanics  fault = "an unknown star panics"
	negativeStarPanics fault = "a negative star panics"
	flatGameGoesOn     fault = "stars in one row can be joined"

	// Nor can small boards show these.
	sixteenStarsInside    fault = "only the first 16 stars can be inside a triangle"
	sixteenStarsBetween   fault = "only the first 16 stars can be in the way"
	thirtyTwoLinesCrossed fault = "only the first 32 lines can be crossed"
)

// An engine is the game written a second time, as a user might, with at most
// one fault. It shares no geometry with the library, and uses every freedom it
// has: reasons in another order, triangles backwards, a Turn with little in it.
type engine struct {
	fault     fault
	extraMove bool
	points    []triangles.Point
	turns     map[[3]triangles.Star]int // orientations seen so far
	lines     []triangles.Move          // as they were given
	scores    [2]int
	mover     int
	owed      int  // extra moves
	again     bool // whether the next line is an extra move
}

func engineWith(f fault) replay.EngineFunc {
	return func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
		extraMove := r.ExtraMove && f != extraMoveMissing || f == extraMoveAlways
		return &engine{fault: f, extraMove: extraMove, points: b.Points(), turns: map[[3]triangles.Star]int{}}, nil
	}
}

func (e *engine) orient(a, b, c triangles.Star) int {
	sign, ok := e.turns[[3]triangles.Star{a, b, c}]
	if !ok {
		sign = e.crossProduct(e.points[a], e.points[b], e.points[c]).Sign()
		e.turns[[3]triangles.Star{a, b, c}] = sign
	}
	return sign
}

func (e *engine) crossProduct(p, q, r triangles.Point) *big.Int {
	if e.fault == productOverflow {
		return big.NewInt((q.X-p.X)*(r.Y-p.Y) - (q.Y-p.Y)*(r.X-p.X))
	}
	rounded := func(n *big.Int, when ...fault) *big.Int {
		if slices.Contains(when, e.fault) {
			new(big.Float).SetPrec(53).SetInt(n).Int(n)
		}
		return n
	}
	sub := func(a, b int64) *big.Int {
		if e.fault == differenceOverflow {
			return big.NewInt(a - b)
		}
		return new(big.Int).Sub(rounded(big.NewInt(a), floatCoordinates), rounded(big.NewInt(b), floatCoordinates))
	}
	mul := func(a, b *big.Int) *big.Int { return rounded(a.Mul(a, b), floatCoordinates, floatProducts) }
	left := mul(sub(q.X, p.X), sub(r.Y, p.Y))
	return left.Sub(left, mul(sub(q.Y, p.Y), sub(r.X, p.X)))
}

func (e *engine) anyStar(test func(triangles.Star) bool) bool {
	for s := range triangles.Star(len(e.points)) {
		if test(s) {
			return true
		}
	}
	return false
}

func (e *engine) drawn(a, b triangles.Star) bool {
	return slices.Contains(e.lines, triangles.Move{A: a, B: b}) || slices.Contains(e.lines, triangles.Move{A: b, B: a})
}

func (e *engine) crosses(a, b triangles.Star) bool {
	lines := e.lines
	if e.fault == thirtyTwoLinesCrossed {
		lines = lines[:min(len(lines), 32)]
	}
	return slices.ContainsFunc(lines, func(m triangles.Move) bool {
		return e.orient(a, b, m.A)*e.orient(a, b, m.B) < 0 && e.orient(m.A, m.B, a)*e.orient(m.A, m.B, b) < 0
	})
}

func (e *engine) through(a, b triangles.Star) bool {
	p, q := e.points[a], e.points[b]
	return e.anyStar(func(s triangles.Star) bool {
		r := e.points[s]
		return s != a && s != b && (s < 16 || e.fault != sixteenStarsBetween) && e.orient(a, b, s) == 0 &&
			min(p.X, q.X) <= r.X && r.X <= max(p.X, q.X) && min(p.Y, q.Y) <= r.Y && r.Y <= max(p.Y, q.Y)
	})
}

func (e *engine) counts(a, b, c triangles.Star) bool {
	turn := e.orient(a, b, c)
	return turn != 0 && (e.fault == insideOverlooked || !e.anyStar(func(s triangles.Star) bool {
		return (s < 16 || e.fault != sixteenStarsInside) && e.orient(a, b, s) == turn && e.orient(b, c, s) == turn && e.orient(c, a, s) == turn
	}))
}

func (e *engine) flat() bool {
	return !e.anyStar(func(s triangles.Star) bool { return e.orient(0, 1, s) != 0 })
}

func (e *engine) reject(m triangles.Move) error {
	a, b := m.A, m.B
	switch {
	case int(max(a, b)) >= len(e.points) && e.fault != unknownStarPanics, min(a, b) < 0 && e.fault != negativeStarPanics:
		return triangles.ErrUnknownStar
	case a == b && e.fault != loopsAllowed:
		return triangles.ErrSameStar
	case e.crosses(a, b) && e.fault != linesMayCross:
		return triangles.ErrCrosses
	case e.through(a, b) && e.fault != throughStars:
		return triangles.ErrThroughStar
	case e.drawn(a, b) && e.fault != drawnTwice && (e.fault != drawnTwiceReversed || slices.Contains(e.lines, m)):
		return triangles.ErrAlreadyDrawn
	case e.flat() && e.fault != flatGameGoesOn:
		return triangles.ErrGameOver
	}
	return nil
}

func (e *engine) Play(m triangles.Move) (triangles.Turn, error) {
	var turn triangles.Turn
	if err := e.reject(m); err != nil {
		switch e.fault {
		case rejectionPasses:
			e.mover = 1 - e.mover
		case vagueErrors:
			err = errors.New("no\x1b[2J")
		case wrongReason:
			err = triangles.ErrCrosses
		}
		return turn, fmt.Errorf("engine: %w", err)
	}
	for c := triangles.Star(len(e.points) - 1); c >= 0; c-- {
		if e.drawn(m.A, c) && e.drawn(m.B, c) && e.counts(m.A, m.B, c) {
			turn.Closed = append(turn.Closed, triangles.Triangle{A: c, B: m.B, C: m.A})
		}
	}
	e.lines = append(e.lines, m)
	e.reward(len(turn.Closed))
	if e.fault == wrongTriangle && len(turn.Closed) == 2 {
		turn.Closed[1] = turn.Closed[0]
	}
	if e.fault == wrongTurnPlayer {
		turn.Player = e.ToMove()
	}
	return turn, nil
}

func (e *engine) reward(closed int) {
	points, extra := closed, min(closed, 1)
	switch e.fault {
	case doubleScoresOne:
		points = extra
	case twoExtraMoves:
		extra = closed
	case twoExtraAtFirst:
		if !e.again {
			extra = closed
		}
	}
	e.scores[e.mover] += points
	if e.extraMove && closed > 0 {
		e.owed = extra
	}
	if e.again = e.owed > 0; e.again {
		e.owed--
	} else {
		e.mover = 1 - e.mover
	}
}

func (e *engine) Score(p triangles.Player) int { return e.scores[p-1] }
func (e *engine) ToMove() triangles.Player     { return triangles.Player(e.mover + 1) }

func (e *engine) Over() bool {
	switch e.fault {
	case endsEarly:
		return e.scores != [2]int{}
	case endsNever:
		return false
	}
	return e.flat() || !e.anyStar(func(a triangles.Star) bool {
		return e.anyStar(func(b triangles.Star) bool { return a < b && !e.drawn(a, b) && !e.crosses(a, b) && !e.through(a, b) })
	})
}

func (e *engine) Winner() (triangles.Player, bool) {
	if e.scores[0] == e.scores[1] {
		if e.fault == nobodyWins {
			return 0, e.Over()
		}
		return 1, e.Over() && e.fault == drawIsAWin
	}
	if (e.scores[0] > e.scores[1]) != (e.fault == wrongWinner) {
		return 1, e.Over()
	}
	return 2, e.Over()
}
