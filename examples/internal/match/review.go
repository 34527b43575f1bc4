package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/replay/render"
)

// ReviewTime is how long a player is kept waiting for a review.
const ReviewTime = 4 * time.Second

// A Review holds a game's mistakes, as far back as the solver got. Lines count from 1.
type Review struct {
	From     int       `json:"from"` // the first line that was judged
	Mistakes []Mistake `json:"mistakes"`
	Summary  string    `json:"summary"`
}

// A Mistake is a line that gave up some of the margin under best play.
type Mistake struct {
	Line   int            `json:"line"`
	Cost   int            `json:"cost"`
	Better triangles.Move `json:"better"`
	Text   string         `json:"text"`
}

// Review judges the lines from the last one back, until the time is up.
func (m *Match) Review(ctx context.Context, limit time.Duration, l render.Language) *Review {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	history := m.Game.History()
	r := &Review{From: len(history) + 1, Mistakes: []Mistake{}}
	var stop error
	for judged, err := range ai.Review(ctx, m.Game) {
		if stop = err; err != nil {
			break
		}
		if r.From = judged.Index + 1; judged.Loss != 0 {
			r.Mistakes = append(r.Mistakes, Mistake{r.From, judged.Loss, judged.Best, cli.Say(l,
				"%v costs %d %s. %v was better.", "%[1]v 损失了%[2]d分，%[4]v 更好。",
				history[judged.Index].Move, judged.Loss, plural(judged.Loss, "point"), judged.Best)})
		}
	}
	slices.Reverse(r.Mistakes)
	r.Summary = r.summary(l, len(history), stop)
	return r
}

func (r *Review) summary(l render.Language, lines int, stop error) string {
	found := cli.Say(l, "%d %s", "%[1]d处失误", len(r.Mistakes), plural(len(r.Mistakes), "mistake"))
	if len(r.Mistakes) == 0 {
		found = cli.Say(l, "No mistakes", "没有失误")
	}
	switch {
	case errors.Is(stop, ai.ErrTooManyPlayers):
		return cli.Say(l, "Only a game of two players can be reviewed.", "只有双人对局才能复盘。")
	case lines == 0:
		return cli.Say(l, "There is no line to review.", "还没有可以复盘的线。")
	case stop == nil:
		return cli.Say(l, "%s in the whole game.", "全局共计：%s。", found)
	case r.From > lines:
		return cli.Say(l, "This game is too hard to review in a few seconds.", "这局太复杂，几秒之内无法复盘。")
	}
	return cli.Say(l, "%s from line %d on. The review stops there: earlier lines are too hard to solve in a few seconds.",
		"从第%[2]d条线起：%[1]s。复盘到此为止，更早的局面几秒之内算不完。", found, r.From)
}
