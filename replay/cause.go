package replay

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A Cause says why a [Difference] comes about, in whole sentences whose wording may
// change. For rules, it tells which word or hook decided, as in "B-C is 833 long, and
// the limit is 600." For another engine, it tells why this library does as it does.
type Cause struct{ English, Chinese string }

// String returns the English.
func (c Cause) String() string { return c.English }

// causes returns one for each of the first differences.
func (r *referee) causes() []Cause {
	causes := make([]Cause, len(r.first))
	for i, d := range r.first {
		failed := r.failed && i == len(r.first)-1
		cause := r.cause(d, failed)
		causes[i] = Cause{cause.English(), cause.Chinese()}
	}
	return causes
}

func (r *referee) cause(d Difference, failed bool) phrase.Phrase {
	library, isLibrary := r.engine.(libraryEngine)
	if d.Aspect == Scores && !failed {
		d.Step = r.scoringStep(d.Step)
	}
	switch {
	case failed && r.panicked != "":
		return phrase.New("The code at %s panics.", "%s 处的代码 panic 了。", r.panicked)
	case failed:
		return phrase.New("The game could not be played past this point.", "对局到这里就无法进行了。")
	case !isLibrary && lacksHooks(r.stated):
		return phrase.New("Only the engine knows the rules %.80q.", "只有引擎知道规则 %.80q。", r.stated.Name)
	case !isLibrary:
		return r.explain(r.stated, d)
	}
	cause := r.explain(library.Rules(), d)
	if r.stated.HasHooks() && r.stated.Name != library.Rules().Name {
		cause = phrase.Join(cause, phrase.New("Under the record's rules:", "而按记录的规则："), r.explain(r.stated, d))
	}
	return cause
}

// scoringStep returns the step to blame for scores that differ at a step. A record need not
// state the scores of the steps before it, and it may be one of those that scored.
func (r *referee) scoringStep(last int) int {
	blamed := 0
	want := r.wanted(last)
	for i := last - 1; i >= 0 && (i == last-1 || r.record.Steps[i].Scores == nil); i-- {
		got, stated := r.verdicts[i].Turn, want[i].Turn
		_, isLibrary := r.engine.(libraryEngine)
		if isLibrary && got.Points != stated.Points || blamed == 0 && len(got.Closed)+len(stated.Closed) > 0 {
			blamed = i + 1
		}
	}
	return cmp.Or(blamed, last)
}

// panicPlace is for a deferred function. It returns the file and line of a user's hook or
// engine that has panicked, itself or by a call into the game.
func panicPlace() string {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	game := reflect.TypeFor[triangles.Game]().PkgPath() + "."
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, game) {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
	}
}

// lacksHooks reports whether rules have a name, and only their user knows what it stands for.
func lacksHooks(rules triangles.Rules) bool { return rules.Name != "" && !rules.HasHooks() }

// explain plays the record under some rules as far as a difference, and says why the
// game does there what it does.
func (r *referee) explain(rules triangles.Rules, d Difference) (text phrase.Phrase) {
	defer func() {
		if p := recover(); p != nil { // a hook, in a position that the record does not reach
			text = phrase.New("A hook panics when it is asked why.", "追问原因时，有一个钩子 panic 了。")
		}
	}()
	game, err := triangles.NewGameFrom(r.board, rules, r.record.Setup)
	if err != nil {
		return phrase.New("This library cannot start the record's game.", "本库无法开始记录中的对局。")
	}
	explainer, steps := explain.New(rules), r.record.Steps
	explainer.ForAuthor = true
	if d.Step > 0 {
		steps = steps[:d.Step]
	}
	if d.Aspect == Legality || d.Aspect == Reasons || d.Aspect == TurnOrder { // which are asked before the line
		steps = steps[:d.Step-1]
	}
	var rejected phrase.Phrase
	for _, step := range steps {
		rejected = phrase.Phrase{}
		if _, err := game.Play(step.Move); err != nil {
			rejected = phrase.New("%v is rejected, which changes nothing.", "%v 被拒绝，局面不变。", step.Move)
		}
	}
	switch d.Aspect {
	case Legality, Reasons:
		return explainer.Refusal(game, r.record.Steps[d.Step-1].Move)
	case TurnOrder:
		return phrase.Join(rejected, explainer.Turn(game))
	case Winner:
		return explainer.Winner(game)
	case Ending:
		if _, isLibrary := r.engine.(libraryEngine); !isLibrary && game.Over() {
			return phrase.Join(explainer.Ending(game), phrase.New("No line is still open.", "已经没有可以画的线。"))
		}
		return explainer.Ending(game)
	}
	if !rejected.IsZero() {
		return rejected
	}
	return explainer.Scoring(game)
}
