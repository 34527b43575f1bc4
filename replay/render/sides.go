package render

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// A sideGame is a record's game as one side of a comparison has it, as far as some step.
type sideGame struct {
	verdicts []replay.Verdict
	stated   *replay.Outcome // of the last step, on the record's side
	result   *replay.Result
}

// sidesAt returns the record's and the other side's. Step 0 is the result.
func sidesAt(f replay.Finding, step int) [2]sideGame {
	if step == 0 {
		return [2]sideGame{{f.Want, nil, f.Record.Result}, {f.Got, nil, f.Result}}
	}
	// Before the result, the only difference in the ending is one that comes too soon.
	return [2]sideGame{
		{f.Want[:min(step, len(f.Want))], f.Record.Steps[step-1].Outcome, &replay.Result{}},
		{f.Got[:min(step, len(f.Got))], nil, &replay.Result{Over: true}},
	}
}

// A caption is a line under a picture.
type caption struct {
	Text    string
	Differs bool // from the other side's
}

// captions words both sides afresh, as a Difference has them in English only.
func (l Language) captions(sides [2]sideGame, step int, aspects []replay.Aspect) (captions [2][]caption) {
	words := [2][]string{l.words(sides[0], step, aspects), l.words(sides[1], step, aspects)}
	for k := range words {
		for i, text := range words[k] {
			if other := words[1-k][i]; text != "" {
				captions[k] = append(captions[k], caption{text, other != text && other != ""})
			}
		}
	}
	return captions
}

// words returns the last line, the score and how the game stands, each of which may be "".
func (l Language) words(g sideGame, step int, aspects []replay.Aspect) []string {
	var line, score, result string
	if n := len(g.verdicts); n > 0 {
		v := g.verdicts[n-1]
		became := l.Outcome(triangles.Turn{Closed: v.Turn.Closed, Points: len(v.Turn.Closed)}, v.Err)
		if s := g.stated; s != nil && (s.Rejected && s.Reason == nil || s.Triangles != len(v.Turn.Closed)) {
			became = l.statedOutcome(s)
		} else if slices.Contains(aspects, replay.Triangles) && len(v.Turn.Closed) > 0 {
			became += l.aside(phrase.Items(v.Turn.Closed, " "))
		}
		if step > 0 {
			line = l.tried(v.Turn, became)
		}
		if v.Scores != nil {
			score = l.say("Score ", "比分") + l.score(v.Scores)
		}
	}
	switch {
	case g.result == nil:
	case slices.Contains(aspects, replay.Winner):
		result = l.statedResult(*g.result)
	case slices.Contains(aspects, replay.Ending) && g.result.Over:
		result = l.say("The game is over", "游戏结束")
	case slices.Contains(aspects, replay.Ending):
		result = l.say("The game goes on", "游戏继续")
	}
	return []string{line, score, result}
}

// scene shows what it can of a game that may break any rule. It marks the last line if
// that is what differs, with its triangles, and a line that is open if the other side has ended.
func (g sideGame) scene(start *triangles.Game, rules triangles.Rules, aspects []replay.Aspect) scene {
	s, game := sceneOfSetup(start), start.Clone()
	for _, v := range g.verdicts {
		if !isPlayer(v.Turn.Player) {
			v.Turn.Player = 0
		}
		if s.fits(v) {
			s.steps = append(s.steps, step{Turn: v.Turn, err: v.Err})
		}
	}
	s.noteCovered(rules)
	s.marked = slices.ContainsFunc(aspects, func(a replay.Aspect) bool { return a != replay.Ending && a != replay.Winner })
	if !s.marked && slices.Contains(aspects, replay.Ending) && g.result != nil && !g.result.Over {
		for _, st := range s.steps {
			_, _ = game.Play(st.Move) // a rejection is as good as a line
		}
		if open, ok := game.AnyMove(); ok {
			s.hint = &open
		}
	}
	return s
}

// startOf returns a record's game before its first step, without any hooks that only its user has.
func startOf(r *replay.Record) (*triangles.Game, error) {
	if r == nil {
		return nil, replay.ErrInvalidRecord
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err != nil {
		return nil, err
	}
	rules, _ := variant.Restore(r.Rules)
	if game, err := triangles.NewGameFrom(board, rules, r.Setup); err == nil {
		return game, nil
	}
	return triangles.NewGameFrom(board, r.Rules.WithHooks(triangles.Rules{}), r.Setup)
}
