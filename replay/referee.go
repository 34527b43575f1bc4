package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/grammar"
	"github.com/triangles/triangles/replay/internal/message"
)

// A referee plays one record on one engine and notes where they differ.
// Run, Check and Stress all go through it, so they judge alike.
type referee struct {
	name    string // of the record, in a Difference
	record  *Record
	ignored []Aspect

	// watchEnding asks after every line whether the game is over too soon.
	watchEnding bool
	// onStep, if set, hears of each step that was played.
	onStep func(turn triangles.Turn, err error, differences []Difference)

	engine Engine
	model  model

	// What the engine is being asked, to blame if it panics.
	step   int
	aspect Aspect

	first   []Difference // the first in each aspect
	current []Difference // all of this step's
}

// play starts an engine and takes it through the record.
func (r *referee) play(start EngineFunc, board *triangles.Board, rules triangles.Rules) {
	defer func() {
		if p := recover(); p != nil {
			r.fail("panic: " + message.QuoteAtMost(fmt.Sprint(p), 200))
		}
	}()
	engine, err := start(board, rules)
	if err == nil && engine == nil {
		err = errors.New("the engine is nil")
	}
	if err != nil {
		r.fail("it cannot start: " + message.QuoteAtMost(err.Error(), 200))
		return
	}
	r.engine, r.model = engine, modelOf(engine, board, rules)

	lastDrawn := len(r.record.Steps)
	for lastDrawn > 0 && r.record.Steps[lastDrawn-1].rejected() {
		lastDrawn--
	}
	for i, step := range r.record.Steps {
		// While a line is still to be drawn, an end is the fault of the step before, or of the first.
		if r.step = max(i, 1); r.watchEnding && i < lastDrawn && r.ask(Ending) && r.engine.Over() {
			r.differ(describeEnding(false), describeEnding(true))
		}
		r.step, r.current = i+1, nil
		turn, err := r.playStep(step)
		boardsAgree := r.compareLegality(step, err)
		if boardsAgree {
			r.compareOutcome(step, turn, err)
			r.compareScores(step)
		}
		if r.onStep != nil {
			r.onStep(turn, err, r.current)
		}
		if !boardsAgree {
			return
		}
	}
	r.step, r.current = 0, nil
	if r.record.Result != nil {
		r.compareResult(*r.record.Result)
	}
}

// ask moves on to an aspect, and reports whether it is to be compared. The
// engine is not asked about the others, so it may leave them unwritten.
func (r *referee) ask(a Aspect) bool {
	r.aspect = a
	return !slices.Contains(r.ignored, a)
}

// differ notes a difference in the aspect at hand.
func (r *referee) differ(want, got string) {
	d := r.difference(want, got)
	r.current = append(r.current, d)
	if !slices.ContainsFunc(r.first, func(earlier Difference) bool { return earlier.Aspect == d.Aspect }) {
		r.first = append(r.first, d)
	}
}

// fail notes a breakdown of the engine, which neither Ignore nor an earlier
// difference can hide.
func (r *referee) fail(got string) {
	r.first = append(r.first, r.difference("the game can be played", got))
}

func (r *referee) difference(want, got string) Difference {
	return Difference{Record: r.name, Step: r.step, Aspect: r.aspect, Want: want, Got: got}
}

// playStep plays a line for whoever the engine has to move.
func (r *referee) playStep(step Step) (triangles.Turn, error) {
	compare := step.Player != 0 && r.ask(TurnOrder)
	if compare {
		if got := r.engine.ToMove(); got != step.Player {
			r.differ(step.Player.String(), got.String())
			compare = false
		}
	}
	r.ask(Legality)
	turn, err := r.engine.Play(step.Move)
	if compare && err == nil && turn.Player != 0 && turn.Player != step.Player {
		r.ask(TurnOrder)
		r.differ(step.Player.String(), turn.Player.String()+" in the Turn from Play")
	}
	return turn, err
}

// compareLegality reports whether the engine and the record still have the same lines.
func (r *referee) compareLegality(step Step, err error) bool {
	// A score that overflows stops a line, but is no reason to call it illegal.
	if (err != nil) == step.rejected() && !errors.Is(err, triangles.ErrScoreOverflow) {
		return true
	}
	if r.ask(Legality) {
		r.differ(describeClaim(step), describeVerdict(step.Move, err))
	}
	return false
}

func (r *referee) compareOutcome(step Step, turn triangles.Turn, err error) {
	if err != nil {
		if stated := step.Outcome.Reason; r.ask(Reasons) && !errors.Is(err, stated) && !r.model.accepts(step.Move, stated, err) {
			r.differ(describeClaim(step), describeVerdict(step.Move, err))
		}
		return
	}
	closed := r.model.follow(step.Move)
	if step.Outcome == nil || !r.ask(Triangles) {
		return
	}
	switch want := step.Outcome.Triangles; {
	case len(turn.Closed) != want:
		r.differ(describeCount(step.Move, want), describeCount(step.Move, len(turn.Closed)))
	case len(closed) == want && !sameTriangles(closed, turn.Closed):
		r.differ(describeTriangles(step.Move, closed), describeTriangles(step.Move, turn.Closed))
	}
}

func (r *referee) compareScores(step Step) {
	if step.Scores == nil || !r.ask(Scores) {
		return
	}
	got := make([]int, r.record.Rules.PlayerCount())
	for i := range got {
		got[i] = r.engine.Score(triangles.Player(i + 1))
	}
	if !slices.Equal(step.Scores, got) {
		r.differ(grammar.FormatScores(step.Scores), grammar.FormatScores(got))
	}
}

func (r *referee) compareResult(want Result) {
	if r.ask(Ending) {
		if over := r.engine.Over(); over != want.Over {
			r.differ(describeEnding(want.Over), describeEnding(over))
		}
	}
	if !r.ask(Winner) {
		return
	}
	got := resultOf(r.engine)
	if _, won := r.engine.Winner(); won && got.Winner == 0 {
		r.differ(want.String(), "Player 0 wins") // which as a Result would pass for a draw
		return
	}
	// A game that ends at another time has another winner too, which is not a second fault.
	alike := got.Over == want.Over || want.Over && got.Winner != 0
	if alike && got.Winner != want.Winner {
		r.differ(want.String(), got.String())
	}
}

// sameTriangles reports whether got, of the same length as want and in any
// order, holds all of want.
func sameTriangles(want, got []triangles.Triangle) bool {
	for _, w := range want {
		if !slices.ContainsFunc(got, func(t triangles.Triangle) bool { return triangles.Tri(t.A, t.B, t.C) == w }) {
			return false
		}
	}
	return true
}

func describeClaim(step Step) string {
	switch {
	case !step.rejected():
		return describeVerdict(step.Move, nil)
	case step.Outcome.Reason == nil:
		return step.Move.String() + " is rejected"
	}
	return describeVerdict(step.Move, step.Outcome.Reason)
}

func describeVerdict(m triangles.Move, err error) string {
	if err == nil {
		return m.String() + " is drawn"
	}
	reason := triangles.ReasonWords(err)
	if reason == "" {
		return fmt.Sprintf("%v fails with %s", m, message.QuoteAtMost(err.Error(), 200))
	}
	// Another engine may leave out what is in the way, and zero would read as star A.
	if e, ok := errors.AsType[*triangles.MoveError](err); ok && errors.Is(reasonOf(err), e.Err) && namesObstacle(e) {
		reason = e.Reason()
	}
	return fmt.Sprintf("%v is rejected (%s)", m, reason)
}

func namesObstacle(e *triangles.MoveError) bool { return e.Star != 0 || e.Line != triangles.Move{} }

func describeCount(m triangles.Move, n int) string {
	if n == 0 {
		return m.String() + " closes no triangle"
	}
	return fmt.Sprintf("%v %v", m, Outcome{Triangles: n})
}

func describeTriangles(m triangles.Move, closed []triangles.Triangle) string {
	names := make([]string, len(closed))
	for i, t := range closed {
		names[i] = t.String()
	}
	return fmt.Sprintf("%v closes %s", m, strings.Join(names, " and "))
}

func describeEnding(over bool) string {
	if over {
		return "the game is over"
	}
	return "the game goes on"
}
