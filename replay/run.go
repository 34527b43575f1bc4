package replay

import (
	"errors"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// ErrOtherRules is the error for a record that names other rules than
// those it is run with.
var ErrOtherRules = errors.New("replay: the record needs other rules")

// A Replay is a record that has been played.
type Replay struct {
	Record *Record
	// Game is the position after the last step that was played.
	Game *triangles.Game
	// Verdicts has one entry for each step that was played.
	Verdicts []Verdict
}

// A Verdict is what the engine made of one step. It has a JSON form of its own, as
// [time.Time] does, so give it a field name in a struct of yours.
type Verdict struct {
	// Turn has its Player and its Move, ascending, for a rejected line too.
	Turn triangles.Turn
	// Err is the rejection, a [*triangles.MoveError], or nil if the line was
	// drawn. Hooks and setups can also make it [triangles.ErrScoreOverflow].
	Err error
	// Scores holds every player's score after the step.
	Scores []int
	// Differences lists where the record says something else of this step.
	Differences []Difference
}

// Run plays a record and checks all that it states. If the record names a variant, Run
// plays under that variant.
//
// If the record is wrong about its game, Run returns the replay together with a [*Report].
// The replay goes on past most differences. It stops only if the game and the record disagree
// on whether a line is legal.
//
// If the game cannot start, there is no replay. The error then matches [ErrInvalidRecord],
// or [ErrOtherRules] if the record needs [RunWith]. If the rules forbid a line of the
// setup, it holds a [*triangles.MoveError].
func Run(record *Record) (*Replay, error) { return RunWith(record, triangles.Rules{}) }

// RunWith is [Run] for a game with hooks of the user's own. It takes Name and the
// hooks from rules, and all else from the record. If the record names its rules,
// the two names must be the same.
func RunWith(record *Record, rules triangles.Rules) (*Replay, error) {
	board, err := record.validate()
	if err != nil {
		return nil, err
	}
	rules, err = record.rulesWith(rules)
	if err != nil {
		return nil, fmt.Errorf("replay: %w", err)
	}
	game, err := triangles.NewGameFrom(board, rules, record.Setup)
	if err != nil {
		return nil, fmt.Errorf("replay: %w", explain.Rejection(err))
	}

	r := referee{name: record.name(), record: record, board: board, verdicts: []Verdict{}}
	r.play(func(*triangles.Board, triangles.Rules, triangles.Setup) (Engine, error) {
		return libraryEngine{game}, nil
	}, rules)
	replay := &Replay{Record: record, Game: game, Verdicts: r.verdicts}
	if len(r.first) > 0 {
		return replay, &Report{Differences: r.first}
	}
	return replay, nil
}

// rulesWith returns the record's rules with the given hooks, or with those that
// its own name stands for if none are given.
func (r *Record) rulesWith(hooks triangles.Rules) (triangles.Rules, error) {
	need := r.Rules.Name
	switch {
	case need == "" || need == hooks.Name:
	case hooks.Name != "":
		return hooks, phrase.Reword(ErrOtherRules, "the record needs other rules: %s, not %s", phrase.Quote(need), phrase.Quote(hooks.Name))
	case hooks.HasHooks() || words.Named(need) == nil && !words.IsStandard(need):
		return hooks, phrase.Reword(ErrOtherRules,
			`the record needs other rules: %s; a game without hooks has no "rules:" line%s; one with hooks is played by replay.RunWith`,
			phrase.Quote(need), suggestVariant(need))
	default:
		hooks.Name = need
	}
	rules := r.Rules.WithHooks(hooks)
	if hooks.HasHooks() {
		return rules, nil // Restore would put a variant's own in their place
	}
	return variant.Restore(rules)
}

// suggestVariant returns the end of a sentence, if a name reads as a variant's words.
func suggestVariant(name string) string {
	rules, err := variant.Parse(strings.TrimPrefix(name, "variant "))
	if err != nil {
		return ""
	}
	text, _ := variant.Format(rules) // it takes all that Parse gives
	return ", and the variant of that name is " + phrase.Quote("variant: "+text)
}

// At returns the position after a step, as a game that is the caller's to keep.
// Steps count from 1, rejected ones too, and 0 is the start. It returns nil for
// a step that was not played.
func (r *Replay) At(step int) *triangles.Game {
	if r == nil || r.Game == nil || step < 0 || step > len(r.Verdicts) {
		return nil
	}
	var lines []triangles.Move
	for _, v := range r.Verdicts[:step] {
		if v.Err == nil {
			lines = append(lines, v.Turn.Move)
		}
	}
	// Taking lines back is far cheaper than drawing them again, but the caller
	// may have played on with r.Game, so only what the two share is kept.
	game, shared := r.Game.Clone(), 0
	for history := game.History(); shared < min(len(lines), len(history)) && history[shared].Move == lines[shared]; {
		shared++
	}
	for game.Len() > shared {
		game.Undo()
	}
	for _, line := range lines[shared:] {
		if _, err := game.Play(line); err != nil {
			return nil
		}
	}
	return game
}
