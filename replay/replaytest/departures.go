package replaytest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A game is a record for a golden file.
type game struct {
	record     *replay.Record
	brief      int // how many of its first steps are written in one row
	departures []departure
}

// A departure is something that the standard game would do otherwise in the same position.
type departure struct {
	aspect  replay.Aspect
	step    int
	how     string // the standard game and the rules differ, without naming a star
	comment string
}

// play makes a record of a script, with a comment on each departure. The standard
// game has the extra move if the script does.
func play(script seeded.Script, setup triangles.Setup) (game, error) {
	rules := script.Rules
	board, _ := triangles.NewBoard(script.Stars...)
	own, err := triangles.NewGameFrom(board, rules, setup)
	if err != nil {
		return game{}, err
	}
	standard, _ := triangles.NewGameFrom(board, triangles.Rules{}, triangles.Setup{Lines: setup.Lines})
	why := explain.New(rules)
	why.ForAuthor = true
	g, mover := game{record: replay.FromGame(own)}, own.ToMove()
	for _, line := range script.Lines {
		step, before := replay.Step{Move: line, Player: own.ToMove()}, own.Scores()
		var noted []departure
		note := func(aspect replay.Aspect, how string, cause phrase.Phrase) {
			noted = append(noted, departure{aspect, len(g.record.Steps) + 1, how, "In the standard game " + how + ". " + cause.English()})
		}
		if step.Player != mover && !own.Over() {
			note(replay.TurnOrder, mover.String()+" would move", why.Turn(own))
		}
		turn, err := own.Play(line)
		if errors.Is(err, triangles.ErrScoreOverflow) {
			break
		}
		step.Outcome = &replay.Outcome{Triangles: len(turn.Closed), Rejected: err != nil, Reason: errors.Unwrap(err)}
		step.Scores = own.Scores()
		if err != nil && standard.Check(line) == nil {
			note(replay.Legality, "this line is allowed", why.Refusal(own, line))
		} else if err == nil {
			usual, _ := standard.Play(line) // it allows all that any rules do
			before[step.Player-1] += usual.Points
			switch {
			case len(usual.Closed) != len(turn.Closed):
				note(replay.Triangles, "this line closes "+phrase.Count(len(usual.Closed), "triangle", "").English(), why.Scoring(own))
			case usual.Points != turn.Points:
				note(replay.Scores, fmt.Sprintf("this line gives %v, not %d", explain.Points(usual.Points), turn.Points), why.Scoring(own))
			case !slices.Equal(before, step.Scores):
				note(replay.Scores, "this line changes no other player's score", why.Scoring(own))
			}
			if own.Over() && !standard.Over() {
				note(replay.Ending, "play would go on", why.Ending(own))
			}
			if own.Over() && rules.LowestWins && slices.Min(step.Scores) < slices.Max(step.Scores) {
				note(replay.Winner, "the most points would win", why.Winner(own))
			}
			mover = step.Player
			if !rules.ExtraMove || usual.Closed == nil {
				mover = max(3-mover, 1)
			}
		}
		for _, d := range noted {
			step.Comment = strings.TrimSpace(step.Comment + " " + d.comment)
		}
		g.record.Steps, g.departures = append(g.record.Steps, step), append(g.departures, noted...)
	}
	g.record.Result = replay.FromGame(own).Result
	return g, nil
}

// starRow matches the row of a star in a written record.
var starRow = regexp.MustCompile(`\n([A-Z]+) (-?\d+) (-?\d+)`)

// text returns the record in as few rows as can still be read with ease.
func (g game) text() string {
	var written strings.Builder
	_, _ = g.record.WriteTo(&written) // play has made it of a game, and no line has a negative star
	text := strings.ReplaceAll(starRow.ReplaceAllString(written.String(), " $1($2,$3)"), "\n\n", "\n")
	brief := g.record.Steps[:g.brief]
	if i := slices.IndexFunc(brief, func(s replay.Step) bool { return s.Outcome.Rejected }); i >= 0 {
		brief = brief[:i] // as a line alone stands for one that is drawn
	}
	if len(brief) == 0 {
		return text
	}
	head, steps, _ := strings.Cut(text, "\nmoves:\n")
	head += "\nmoves:"
	for _, step := range brief {
		head += " " + step.Move.String()
	}
	return head + "\n" + strings.SplitN(steps, "\n", len(brief)+1)[len(brief)]
}
