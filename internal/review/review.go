// Package review tells the players of a game who stood to win, and what their mistakes
// were. It puts into words what [ai.Assess], [ai.Course] and [ai.TurningPoint] find, for
// the browser game and the programs alike.
package review

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// Time is how long a player is kept waiting for a review, or for the proof of a line.
const Time = 4 * time.Second

// A Review is the judgement of one game.
type Review struct {
	Turns  []Turn
	Course []Outlook // before each turn, and after the last
	// Viewer is the player whose lead the course gives: the one person who plays, or else Player 1.
	Viewer triangles.Player
	// Steps, if set, has the number that a record gives each turn. Sentences then speak
	// of those steps, and otherwise of lines, which count from 1.
	Steps []int

	game      *triangles.Game
	explainer explain.Explainer
	losses    map[int]int // of the turns that were solved from the end back
}

// A Turn is a line that was drawn, against the best in its place.
type Turn struct {
	Player     triangles.Player
	Move, Best triangles.Move
	Judged     bool          // there was time to look at it
	Proven     bool          // the judgement is no estimate
	Cost       string        // in points: every digit if it is proven, and else tenths
	reason     phrase.Phrase // for a mistake
}

// Mistake reports whether another line was better.
func (t Turn) Mistake() bool { return t.Move != t.Best }

// Of judges a game with [ai.Assess]. If ctx is cancelled, it returns what is known so far
// together with the error.
func Of(ctx context.Context, g *triangles.Game, e explain.Explainer, options ...ai.Option) (*Review, error) {
	r := &Review{Viewer: cmp.Or(e.You, 1), game: g.Clone(), explainer: e, losses: map[int]int{}}
	keep := ai.OnProof(func(j ai.Judgement) { r.losses[j.Index] = j.Loss })
	assessed, err := ai.Assess(ctx, g, append(slices.Clip(options), keep)...)
	if assessed == nil {
		return nil, err
	}
	for i, turn := range g.History() {
		a := assessed[i]
		cost := decimal(a.Best.Margin-a.Played.Margin, a.Best.Exact)
		loss, solved := r.losses[i]
		if solved && a.Best != a.Played {
			cost = strconv.Itoa(loss)
		}
		r.Turns = append(r.Turns, Turn{Player: turn.Player, Move: turn.Move, Best: a.Best.Move, Judged: a.Judged, Proven: a.Best.Exact || solved, Cost: cost})
	}
	for _, o := range ai.Course(g, assessed, r.Viewer) {
		r.Course = append(r.Course, outlookOf(g, r.Viewer, o))
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) { // as the assessment mostly takes all the time
		ctx = context.WithoutCancel(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, Time/8)
	defer cancel()
	r.proveEnd(ctx)
	r.findReasons(ctx)
	return r, err
}

// proveEnd gives the last position its result, if that takes next to no search. It may
// although no turn could be solved, as when the last line has connected the stars.
func (r *Review) proveEnd(ctx context.Context) {
	const glance = 1000
	switch end := &r.Course[len(r.Turns)]; {
	case !r.twoPlayers():
	case r.game.Over():
		r.EndsAs(r.game)
	case !end.Exact && len(r.Turns) > 0:
		if lines, err := ai.Rate(ctx, r.game, ai.Budget(glance)); err == nil && lines[0].Exact {
			*end = After(r.game, r.Viewer, lines[0])
		}
	}
}

func (r *Review) twoPlayers() bool { return r.game.Rules().PlayerCount() == 2 }

// EndsAs tells the review of a two-player game how best play ends from its last position.
// Going back from there, the proven losses give every digit of leads that a float64 rounds.
func (r *Review) EndsAs(final *triangles.Game) {
	lead := finalLead(final, r.Viewer)
	for i := len(r.Turns); ; i-- {
		if !r.Course[i].Exact {
			r.Course[i] = proven(r.Viewer, lead)
		}
		loss, solved := r.losses[i-1]
		if !solved {
			return
		}
		if r.Turns[i-1].Player != r.Viewer {
			loss = -loss
		}
		lead.Add(lead, big.NewInt(int64(loss)))
	}
}

// Solved reports whether every turn is proven.
func (r *Review) Solved() bool {
	return !slices.ContainsFunc(r.Turns, func(t Turn) bool { return !t.Proven })
}

// turningPoint is [ai.TurningPoint], unless the game may have turned again at a line that was not looked at.
func (r *Review) turningPoint() (turn int, ok bool) {
	course := make([]ai.Outlook, len(r.Course))
	for i, o := range r.Course {
		course[i] = o.Outlook
	}
	turn, ok = ai.TurningPoint(course)
	return turn, ok && !slices.ContainsFunc(r.Turns[turn:], func(t Turn) bool { return !t.Judged })
}

// TurnedAt returns the index of the mistake that turned the game, if a mistake did.
func (r *Review) TurnedAt() (turn int, ok bool) {
	turn, ok = r.turningPoint()
	return turn, ok && r.Turns[turn].Mistake()
}

// LostFromStart returns the player of two who is proven never to have stood to win or draw, or 0.
func (r *Review) LostFromStart() triangles.Player {
	_, turned := r.turningPoint()
	if start := r.Course[0]; !turned && r.twoPlayers() && r.Solved() && start.Exact && start.side() != 0 {
		return 3 - start.Winner()
	}
	return 0
}
