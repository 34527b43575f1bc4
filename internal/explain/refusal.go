package explain

import (
	"errors"
	"math/big"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// Reason is a rejection in a few words: "crosses a line (A-C)".
func Reason(err error) phrase.Phrase {
	var star, line phrase.Phrase
	if rejected, _ := errors.AsType[*triangles.MoveError](err); rejected != nil {
		star = phrase.New(" (%v)", "（%v）", rejected.Star)
		line = phrase.New(" (%v)", "（%v）", rejected.Line)
	}
	// After the end every rejection matches ErrGameOver too, so that comes last.
	switch {
	case errors.Is(err, triangles.ErrUnknownStar):
		return phrase.New("no such star", "没有这颗星星")
	case errors.Is(err, triangles.ErrSameStar):
		return phrase.New("both ends are the same star", "两端是同一颗星星")
	case errors.Is(err, triangles.ErrAlreadyDrawn):
		return phrase.New("already drawn", "这条线已经画过")
	case errors.Is(err, triangles.ErrThroughStar):
		return phrase.New("passes through a star%s", "会经过一颗星星%s", star)
	case errors.Is(err, triangles.ErrNotAllowed):
		return phrase.New("not allowed by the rules", "规则不允许这条线")
	case errors.Is(err, triangles.ErrCrosses):
		return phrase.New("crosses a line%s", "会与已有的线相交%s", line)
	case errors.Is(err, triangles.ErrGameOver):
		return phrase.New("the game is over", "游戏已经结束")
	}
	return phrase.Verbatim(phrase.Printable(err.Error()))
}

// Refusal says why house rules keep a line from being drawn now. For an author, it says
// why any line can be drawn or not.
func (e Explainer) Refusal(g *triangles.Game, m triangles.Move) phrase.Phrase {
	m = triangles.Join(m.A, m.B)
	err := g.Check(m)
	switch reason := errors.Unwrap(err); {
	case errors.Is(err, triangles.ErrScoreOverflow):
		return phrase.New("%v would make a score too large to count.", "%v 会使分数大到无法计算。", m)
	case errors.Is(reason, triangles.ErrNotAllowed):
		return e.barred(g, m).Sentence()
	case !e.ForAuthor:
		return phrase.Phrase{}
	case err == nil:
		return phrase.New("%v is not yet drawn, and no star, line or rule is in its way.", "%v 还没有画过，也没有星星、连线或规则挡着它。", m)
	case errors.Is(reason, triangles.ErrGameOver):
		return e.Ending(g)
	}
	reasons := []phrase.Phrase{Reason(err)}
	for _, other := range g.Reasons(m)[1:] {
		reasons = append(reasons, Reason(other))
	}
	return phrase.New("%v cannot be drawn: %s.", "%v 不能画：%s。", m, phrase.List(phrase.New("; ", "；"), reasons...))
}

// barred is a clause for a line that Allow or Permit refuses.
func (e Explainer) barred(g *triangles.Game, m triangles.Move) phrase.Phrase {
	b := g.Board()
	if limit := e.words[words.MaxLength]; limit != nil && plane.Longer(b, m, limit[0]) {
		return phrase.New("%v is %s long, and the limit is %d", "%v 长 %s，而上限是 %d", m, length(b, m, limit[0]), limit[0])
	}
	if star, found := plane.InCircle(b, m); found && e.Has(words.Neighbours) {
		return phrase.New("%[1]v is inside the circle that has %[2]v as its diameter", "%[1]v 在以 %[2]v 为直径的圆里", star, m)
	}
	if e.Has(words.Covering) {
		if outer, found := around(g, m); found {
			return phrase.New("%v is inside the closed triangle %v", "%v 在已封闭的三角形 %v 里面", m, outer)
		}
	}
	switch {
	case e.Has(words.Connected):
		return phrase.New("%v shares no star with a drawn line", "%v 没有和已有的线共用星星", m)
	case !e.ForAuthor:
		return phrase.New("the house rules do not allow %v", "本局规则不允许画 %v", m)
	case e.rules.Allow != nil && !e.rules.Allow(b, m):
		return phrase.New("%s refuses %v", "%s拒绝 %v", e.hook("Allow"), m)
	}
	return phrase.New("%s refuses %v", "%s拒绝 %v", e.hook("Permit"), m)
}

// length writes that of a line which is longer than a limit: to three figures or the
// nearest whole number, and with as many more as it takes to show the difference.
func length(b *triangles.Board, m triangles.Move, limit uint64) string {
	const precision = 256 // bits; the least excess is one part in 2^130
	exact := func(n int64) *big.Float { return new(big.Float).SetPrec(precision).SetInt64(n) }
	p, q := b.Point(m.A), b.Point(m.B)
	x, y := exact(p.X), exact(p.Y)
	x.Sub(x, exact(q.X))
	y.Sub(y, exact(q.Y))
	long := x.Sqrt(x.Add(x.Mul(x, x), y.Mul(y, y)))
	if long.IsInt() {
		return long.Text('f', 0)
	}
	for places := max(3-len(long.Text('f', 0)), 0); ; places++ {
		if text := long.Text('f', places); text != new(big.Float).SetUint64(limit).Text('f', places) {
			return text
		}
	}
}

// around returns a closed triangle that has an end of a line inside.
func around(g *triangles.Game, m triangles.Move) (triangles.Triangle, bool) {
	for a := range triangles.Star(g.Board().Len()) {
		for b := range g.Neighbours(a) {
			for c := range g.Neighbours(b) {
				t := triangles.Triangle{A: a, B: b, C: c}
				if _, closed := g.DrawnBy(triangles.Join(a, c)); closed && a < b && b < c &&
					(plane.Holds(g.Board(), t, m.A) || plane.Holds(g.Board(), t, m.B)) {
					return t, true
				}
			}
		}
	}
	return triangles.Triangle{}, false
}

// Rejection words a [triangles.MoveError] for a place inside another message. It leaves any
// other error as it is.
func Rejection(err error) error {
	if rejected, ok := errors.AsType[*triangles.MoveError](err); ok {
		return phrase.Reword(err, "cannot draw %v: %s", rejected.Move, rejected.Reason())
	}
	return err
}
