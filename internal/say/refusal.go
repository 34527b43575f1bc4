package say

import (
	"errors"
	"math/big"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// Reason is a rejection in a few words: "crosses a line (A-C)".
func (l Language) Reason(err error) string {
	var star, line string
	if rejected, _ := errors.AsType[*triangles.MoveError](err); rejected != nil {
		star, line = l.Say(" (%v)", "（%v）", rejected.Star), l.Say(" (%v)", "（%v）", rejected.Line)
	}
	// After the end every rejection matches ErrGameOver too, so that comes last.
	switch {
	case errors.Is(err, triangles.ErrUnknownStar):
		return l.Say("no such star", "没有这颗星星")
	case errors.Is(err, triangles.ErrSameStar):
		return l.Say("both ends are the same star", "两端是同一颗星星")
	case errors.Is(err, triangles.ErrAlreadyDrawn):
		return l.Say("already drawn", "这条线已经画过")
	case errors.Is(err, triangles.ErrThroughStar):
		return l.Say("passes through a star", "会经过一颗星星") + star
	case errors.Is(err, triangles.ErrNotAllowed):
		return l.Say("not allowed by the rules", "规则不允许这条线")
	case errors.Is(err, triangles.ErrCrosses):
		return l.Say("crosses a line", "会与已有的线相交") + line
	case errors.Is(err, triangles.ErrGameOver):
		return l.Say("the game is over", "游戏已经结束")
	}
	return message.Printable(err.Error())
}

// Refusal says why house rules keep a line from being drawn now. For Checking, it says
// why any line can be drawn or not.
func (t Teller) Refusal(g *triangles.Game, m triangles.Move) string {
	m = triangles.Join(m.A, m.B)
	err := g.Check(m)
	switch reason := triangles.ReasonFor(triangles.ReasonWords(err)); {
	case errors.Is(err, triangles.ErrScoreOverflow):
		return t.Say("%v would make a score too large to count.", "%v 会使分数大到无法计算。", m)
	case errors.Is(reason, triangles.ErrNotAllowed):
		return t.sentence(t.barred(g, m))
	case !t.Checking:
		return ""
	case err == nil:
		return t.Say("%v is not yet drawn, and no star, line or rule is in its way.", "%v 还没有画过，也没有星星、连线或规则挡着它。", m)
	case errors.Is(reason, triangles.ErrGameOver):
		return t.Ending(g)
	}
	reasons := []string{t.Reason(err)}
	for _, other := range g.Reasons(m)[1:] {
		reasons = append(reasons, t.Reason(other))
	}
	return t.Say("%v cannot be drawn: %s.", "%v 不能画：%s。", m, strings.Join(reasons, t.Say("; ", "；")))
}

// barred is a clause for a line that Allow or Permit refuses.
func (t Teller) barred(g *triangles.Game, m triangles.Move) string {
	b := g.Board()
	if limit := t.words[words.MaxLength]; limit != nil && plane.Longer(b, m, limit[0]) {
		return t.Say("%v is %s long, and the limit is %d", "%v 长 %s，而上限是 %d", m, length(b, m, limit[0]), limit[0])
	}
	if star, found := plane.InCircle(b, m); found && t.Has(words.Neighbours) {
		return t.Say("%[1]v is inside the circle that has %[2]v as its diameter", "%[1]v 在以 %[2]v 为直径的圆里", star, m)
	}
	if t.Has(words.Covering) {
		if outer, found := around(g, m); found {
			return t.Say("%v is inside the closed triangle %v", "%v 在已封闭的三角形 %v 里面", m, outer)
		}
	}
	switch {
	case t.Has(words.Connected):
		return t.Say("%v shares no star with a drawn line", "%v 没有和已有的线共用星星", m)
	case !t.Checking:
		return t.Say("the house rules do not allow %v", "本局规则不允许画 %v", m)
	case t.rules.Allow != nil && !t.rules.Allow(b, m):
		return t.Say("%s refuses %v", "%s拒绝 %v", t.hook("Allow"), m)
	}
	return t.Say("%s refuses %v", "%s拒绝 %v", t.hook("Permit"), m)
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
