package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// A referee plays one record on one engine and notes where they differ.
// Run and the checks all go through it, so they judge alike.
type referee struct {
	name    string
	record  *Record
	ignored []Aspect
	board   *triangles.Board
	stated  triangles.Rules // the record's, with their hooks if those are known
	// watchEnding asks after every line whether the game is over too soon.
	watchEnding bool
	lists       *listComparison // if set, the game stops where the lists of legal lines differ

	engine    Engine // nil until it has started
	reference reference

	// What the engine is being asked, to blame if it fails.
	step   int
	aspect Aspect

	first          []Difference // the first in each aspect
	current        Verdict      // what the engine has said of this step
	verdicts       []Verdict
	result         *Result
	compared       int    // steps
	closedTriangle bool   // with one of them, on either side
	failed         bool   // the engine has not got through the record
	broken         bool   // nor will it through any other
	panicked       string // where, if that is why
}

// play starts an engine and takes it through the record.
func (r *referee) play(start SetupFunc, rules triangles.Rules) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case breakdown:
			r.broken = true
			r.fail("it has broken down: " + phrase.Whole(p.err.Error()))
		default:
			r.panicked = panicPlace()
			r.fail("panic: " + phrase.QuoteAtMost(fmt.Sprint(p), 200))
		}
	}()
	engine, err := start(r.board, rules, cloneSetup(r.record.Setup))
	if r.lists != nil {
		r.lists.got, _ = engine.(lister)
	}
	engine = watch(engine, err)
	if err == nil && engine == nil {
		err = errors.New("the engine is nil")
	}
	if err != nil {
		r.cannotStart(err)
		return
	}
	r.engine, r.reference = engine, referenceFor(engine, r.board, rules, r.record.Setup)

	steps := r.record.Steps
	lastDrawn := len(steps)
	for lastDrawn > 0 && steps[lastDrawn-1].rejected() {
		lastDrawn--
	}
	r.verdicts = slices.Grow(r.verdicts, len(steps))
	for i, step := range steps {
		// While a line is still to be drawn, an end is the fault of the step before, or of the first.
		r.step = max(i, 1)
		if r.watchEnding && i < lastDrawn && r.ask(Ending) && r.engine.Over() {
			r.differ(describeEnding(false), describeEnding(true))
		}
		r.step = i + 1
		if r.listsDiffer(i) || !r.compareStep(step) {
			return
		}
		r.compared++
	}
	if r.listsDiffer(len(steps)) {
		return
	}
	r.step = 0
	if r.record.Result != nil {
		r.compareResult(*r.record.Result)
	}
}

// stoppedAtIgnored reports whether the game stopped at a line that only one side rejects,
// without that being a difference.
func (r *referee) stoppedAtIgnored() bool {
	return r.compared < len(r.record.Steps) && !r.failed && !r.differsIn(Legality)
}

func cloneSetup(s triangles.Setup) triangles.Setup {
	return triangles.Setup{Lines: slices.Clone(s.Lines), Scores: slices.Clone(s.Scores), ToMove: s.ToMove}
}

// compareStep plays a step, and reports whether the two sides still have the same lines.
func (r *referee) compareStep(step Step) (boardsAgree bool) {
	v := &r.current
	*v = Verdict{}
	turn, err := r.playStep(step)
	v.Turn.Move, v.Err = triangles.Join(step.Move.A, step.Move.B), err
	if err == nil {
		v.Turn.Player = cmp.Or(turn.Player, v.Turn.Player)
		v.Turn.Closed, v.Turn.Points = turn.Closed, turn.Points
	}
	defer func() { r.verdicts = append(r.verdicts, *v) }() // even if the engine fails at the next question
	if own, ok := r.engine.(libraryEngine); ok {
		v.Turn.Player, v.Scores = cmp.Or(turn.Player, own.ToMove()), own.Scores()
	} else {
		v.Turn.Closed = slices.Clone(v.Turn.Closed) // the engine may use it again
	}
	if !r.compareLegality(step, err) {
		return false
	}
	r.closedTriangle = r.closedTriangle || len(v.Turn.Closed) > 0 || step.Outcome != nil && step.Outcome.Triangles > 0
	r.compareOutcome(step, turn, err)
	r.compareScores(step)
	return true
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
	r.current.Differences = append(r.current.Differences, d)
	if !r.differsIn(d.Aspect) {
		r.first = append(r.first, d)
	}
}

// fail notes that the engine cannot go on, which neither Ignore nor an earlier
// difference can hide.
func (r *referee) fail(got string) {
	r.first, r.failed = append(r.first, r.difference("the game can be played", got)), true
}

func (r *referee) cannotStart(err error) {
	r.fail(`it cannot start: "` + phrase.Whole(err.Error()) + `"`)
}

func (r *referee) difference(want, got string) Difference {
	return Difference{Record: r.name, Step: r.step, Aspect: r.aspect, Want: want, Got: got}
}

// playStep plays a line for whoever the engine has to move.
func (r *referee) playStep(step Step) (triangles.Turn, error) {
	compare := step.Player != 0 && r.ask(TurnOrder)
	if compare {
		r.current.Turn.Player = r.engine.ToMove()
		if r.current.Turn.Player != step.Player {
			r.differ(step.Player.String(), r.current.Turn.Player.String())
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
		if stated := step.Outcome.Reason; r.ask(Reasons) && !errors.Is(err, stated) && !r.reference.accepts(step.Move, stated, err) {
			r.differ(describeClaim(step), describeVerdict(step.Move, err))
		}
		return
	}
	closed := r.reference.follow(step.Move)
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
	players := r.record.Rules.PlayerCount()
	if r.current.Scores == nil {
		scores := make([]int, players)
		for i := range scores {
			scores[i] = r.engine.Score(triangles.Player(i + 1))
		}
		r.current.Scores = scores
	}
	// Under rules for another number of players, those who are missing on one side have 0 there.
	want, got := step.Scores, r.current.Scores
	if extra := len(got) - players; extra > 0 {
		want = slices.Concat(want, make([]int, extra))
	} else if extra < 0 {
		got = slices.Concat(got, make([]int, -extra))
	}
	if !slices.Equal(want, got) {
		r.differ(grammar.FormatScores(step.Scores), grammar.FormatScores(r.current.Scores))
	}
}

func (r *referee) compareResult(want Result) {
	if r.ask(Ending) {
		r.result = &Result{Over: r.engine.Over()}
		if r.result.Over != want.Over {
			r.differ(describeClaimedEnding(want), describeEnding(r.result.Over))
		}
	}
	if !r.ask(Winner) {
		return
	}
	got := resultOf(r.engine)
	r.result = &got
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
