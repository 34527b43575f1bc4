package render

import (
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/replay"
)

// A sheet is a replay in words: all that [Transcript] and [HTML] have in common.
// Its text is printable, but not escaped for HTML.
type sheet struct {
	Title   string
	Facts   string
	Names   [triangles.MaxPlayers]string
	Note    []string
	Columns [5]string
	Rows    []row
	Result  string
	// Objection is what the record says of the result, if that is something else.
	Objection string
}

type row struct {
	Step                       int
	Player                     triangles.Player
	Name, Line, Outcome, Score string
	Comment                    string
	Scores                     []int
	Rejected, Closes           bool
	// Objection is what the record says of the step, if that is something else.
	Objection string
}

func (l Language) sheet(r *replay.Replay, played scene) sheet {
	facts := l.facts(r.Game, r.Game.Rules())
	if r.Record.Date != "" {
		facts = append(facts, Printable(r.Record.Date))
	}
	s := sheet{
		Title:   l.title(r.Record.Title),
		Facts:   strings.Join(facts, l.say(", ", "，")),
		Note:    paragraphs(r.Record.Note),
		Columns: [5]string{"Turn", "Player", "Line", "Outcome", "Score"},
		Result:  l.Status(r.Game),
	}
	if l == Chinese {
		s.Columns = [5]string{"回合", "玩家", "连线", "结果", "比分"}
	}
	for i, name := range r.Record.Names[:min(len(r.Record.Names), len(s.Names))] {
		s.Names[i] = Printable(name)
	}
	for i, v := range r.Verdicts {
		next := row{
			Step: i + 1, Player: v.Turn.Player, Name: l.Player(v.Turn.Player),
			Line: v.Turn.Move.String(), Outcome: l.outcome(played.steps[i]), Comment: Printable(r.Record.Steps[i].Comment),
			Score: l.score(v.Scores), Scores: v.Scores,
			Rejected: v.Err != nil, Closes: len(v.Turn.Closed) > 0,
		}
		if len(v.Differences) > 0 {
			next.Objection = l.objection(l.statedStep(r.Record.Steps[i], v.Differences))
		}
		s.Rows = append(s.Rows, next)
	}

	if !r.Game.Over() {
		s.Result = l.say("Unfinished at %s. %s", "对局未完，比分%s。%s", l.score(r.Game.Scores()), s.Result)
	}
	winner, _ := r.Game.Winner()
	if left := len(r.Record.Steps) - len(r.Verdicts); left > 0 {
		s.Objection = l.say("The replay stops here, at step %d of %d.", "回放止于第%d步，记录共有%d步。",
			len(r.Verdicts), len(r.Record.Steps))
	} else if stated := r.Record.Result; stated != nil && (stated.Over != r.Game.Over() || stated.Winner != winner) {
		s.Objection = l.objection(l.statedResult(*stated))
	} else if stated != nil && stated.Resigned != 0 {
		s.Result = l.say("%s at %s.", "%s，比分%s。", l.statedResult(*stated), l.score(r.Game.Scores()))
	}
	return s
}

func (l Language) objection(stated string) string {
	return l.say("The record says: ", "记录写的是：") + stated
}

// statedStep words the record's side afresh, as a Difference has it in English only.
func (l Language) statedStep(step replay.Step, differences []replay.Difference) string {
	var parts []string
	for _, d := range differences {
		switch d.Aspect {
		case replay.Legality, replay.Reasons, replay.Triangles:
			parts = append(parts, l.statedOutcome(step.Outcome))
		case replay.Scores:
			parts = append(parts, l.score(step.Scores))
		case replay.TurnOrder:
			parts = append(parts, l.Player(step.Player))
		default: // the game has ended, but the record goes on
			parts = append(parts, l.statedResult(replay.Result{}))
		}
	}
	return strings.Join(parts, l.say(", ", "，"))
}

func (l Language) statedOutcome(o *replay.Outcome) string {
	switch {
	case o == nil:
		return l.say("a legal line", "有效的连线")
	case !o.Rejected:
		return l.text(explain.Closes(o.Triangles))
	case o.Reason == nil:
		return l.say("rejected", "被拒绝")
	}
	return l.Outcome(triangles.Turn{}, o.Reason)
}

func (l Language) statedResult(r replay.Result) string {
	switch {
	case r.Resigned != 0:
		return l.say("%s resigns", "%s认输", l.Player(r.Resigned))
	case !r.Over:
		return l.say("unfinished", "对局未完")
	case r.Winner == 0:
		return l.say("a draw", "平局")
	}
	return l.text(explain.Wins(r.Winner))
}
