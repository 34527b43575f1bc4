package review

import (
	"context"
	"errors"
	"time"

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
	// Estimated says that the review had no proof there, so that none is looked for now.
	Estimated bool
}

// Judge says whether the tried line, which must be legal, is as good as the better one. A
// proof takes up to [Time], and an estimate up to think.
func (r Retry) Judge(ctx context.Context, think time.Duration, options ...ai.Option) (text phrase.Phrase, good bool, err error) {
	g := r.Before.Clone()
	if _, err := g.Play(r.Tried); err != nil {
		return text, false, err
	}
	switch {
	case r.Tried == r.Better:
		return phrase.New("Yes, %v is the line.", "对，就是 %v。", r.Tried), true, nil
	case r.Tried == r.Played: // the review has judged it, and a second opinion might differ
		return phrase.New("%v is the line that was played. Look for a better one.", "%v 就是当时画的那条线，请找一条更好的。", r.Tried), false, nil
	case points.WonAtOnce(g):
		return phrase.New("Yes, %v wins at once.", "对，%v 可以立刻获胜。", r.Tried), true, nil
	case g.Rules().PlayerCount() > 2:
		return phrase.New("%v is not the line that the review found.", "%v 不是复盘找到的那条线。", r.Tried), false, nil
	case r.Estimated:
		return r.estimate(ctx, think)
	}
	return r.prove(ctx, g, options)
}

func (r Retry) prove(ctx context.Context, g *triangles.Game, options []ai.Option) (text phrase.Phrase, good bool, err error) {
	limited, cancel := context.WithTimeout(ctx, Time)
	defer cancel()
	var last ai.Judgement
	for last, err = range ai.Review(limited, g, options...) {
		break // the earlier turns are not asked about
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded) || errors.Is(err, ai.ErrTooLarge):
		return phrase.New("It could not be proved in time whether %v is as good.", "来不及证明 %v 是否一样好。", r.Tried), false, nil
	case err != nil:
		return text, false, err
	case last.Loss == 0:
		return phrase.New("Yes, %v is as good as any.", "对，%v 是最好的走法之一。", r.Tried), true, nil
	}
	return phrase.New("There is better than %v, which costs %s.", "还有更好的：%v 会损失%s。", r.Tried, explain.Points(last.Loss)), false, nil
}

func (r Retry) estimate(ctx context.Context, think time.Duration) (text phrase.Phrase, good bool, err error) {
	better, err := r.leadAfter(ctx, think/2, r.Better)
	if err != nil {
		return text, false, err
	}
	tried, err := r.leadAfter(ctx, think/2, r.Tried)
	if tried > better-points.Negligible {
		return phrase.New("By estimate, %v is about as good.", "据估计，%v 差不多一样好。", r.Tried), true, err
	}
	return phrase.New("By estimate, there is better than %v.", "据估计，还有比 %v 更好的。", r.Tried), false, err
}

// leadAfter estimates the lead at the end for the player who draws a line.
func (r Retry) leadAfter(ctx context.Context, limit time.Duration, line triangles.Move) (float64, error) {
	g, mover := r.Before.Clone(), r.Before.ToMove()
	if _, err := g.Play(line); err != nil {
		return 0, err
	}
	if g.Over() {
		return ai.Course(g, nil, mover)[g.Len()].Lead, nil
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	ratings, err := ai.Rate(ctx, g)
	if err != nil {
		return 0, err
	}
	return After(g, mover, ratings[0]).Lead, nil
}
