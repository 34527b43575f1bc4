package review

import (
	"context"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/points"
)

// A Retry is another line in the place of one that a review has called a mistake.
type Retry struct {
	Before                *triangles.Game // the position in which the mistake was made
	Played, Better, Tried triangles.Move
	Estimated             bool // the review had no proof there
}

// Judge says whether the tried line, which must be legal, is a good one. Only a proof gives a
// flat yes or no. It thinks until ctx's deadline, unless it has a proof before.
func (r Retry) Judge(ctx context.Context, options ...ai.Option) (text phrase.Phrase, good bool, err error) {
	g := r.Before.Clone()
	if _, err := g.Play(r.Tried); err != nil {
		return text, false, err
	}
	switch {
	case points.WonAtOnce(g):
		return phrase.New("Yes, %v wins at once.", "对，%v 可以立刻获胜。", r.Tried), true, nil
	case r.Estimated:
	case r.Tried == r.Better:
		return phrase.New("Yes, %v is the line.", "对，就是 %v。", r.Tried), true, nil
	case r.Tried == r.Played:
		return phrase.New("%v is the line that was played. Look for a better one.", "%v 就是当时画的那条线，请找一条更好的。", r.Tried), false, nil
	}
	last, loss, proven, err := assessLast(ctx, g, options)
	switch {
	case err != nil:
		return text, false, err
	case proven && loss == 0:
		return phrase.New("Yes, %v is as good as any.", "对，%v 是最好的走法之一。", r.Tried), true, nil
	case proven:
		return phrase.New("There is better than %v, which costs %s.", "还有更好的：%v 会损失%s。", r.Tried, explain.Points(loss)), false, nil
	case r.Tried == r.Better:
		return phrase.New("By estimate, %v is better. It is the line that the review found.", "据估计，%v 更好，它就是复盘找到的那条线。", r.Tried), true, nil
	case r.Tried == r.Played || last.Best != last.Played:
		return phrase.New("By estimate, there is better than %v.", "据估计，还有比 %v 更好的。", r.Tried), false, nil
	case !last.Judged:
		return Turn{Move: r.Tried}.Verdict(), false, nil
	}
	return phrase.New("By estimate, %v is no blunder. Whether it is the best is too close to call.", "据估计，%v 不是明显的失误，至于是不是最好的，差别太小，难以判断。", r.Tried), true, nil
}

// assessLast assesses the last turn of a game, and gives its loss if that is proven.
func assessLast(ctx context.Context, g *triangles.Game, options []ai.Option) (last ai.Assessment, loss int, proven bool, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	keep := ai.OnProof(func(j ai.Judgement) {
		if !proven {
			loss, proven = j.Loss, true
		}
		stop() // the earlier turns are not asked about
	})
	all, err := ai.Assess(ctx, g, append(slices.Clip(options), ai.Budget(math.MaxInt64), keep)...)
	switch {
	case proven:
		return last, loss, true, nil
	case err != nil:
		return last, 0, false, err
	}
	last = all[len(all)-1]
	return last, int(math.Abs(last.Best.Margin - last.Played.Margin)), last.Best.Exact, nil
}
