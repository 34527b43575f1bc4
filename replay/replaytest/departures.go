package replaytest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A game is a record for a golden file.
type game struct {
	record     *replay.Record
	drawn      int // lines
	departures []departure
}

// A departure is something that the standard game would do otherwise in the same position.
type departure struct {
	aspect  replay.Aspect
	step    int
	how     string // the standard game and the rules differ, without naming a star
	comment string
}

// play makes a record of a script, with a comment on each departure. If extraMove is set,
// both the rules and the standard game have that option.
func play(script seeded.Script, setup triangles.Setup, extraMove bool) (game, error) {
	rules := script.Rules
	rules.ExtraMove = rules.ExtraMove || extraMove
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
			if !extraMove || usual.Closed == nil {
				mover = max(3-mover, 1)
			}
		}
		for _, d := range noted {
			step.Comment = strings.TrimSpace(step.Comment + " " + d.comment)
		}
		g.record.Steps, g.departures = append(g.record.Steps, step), append(g.departures, noted...)
	}
	g.record.Result, g.drawn = replay.FromGame(own).Result, own.Len()
	return g, nil
}

// starRow matches the row of a star in a written record.
var starRow = regexp.MustCompile(`\n([A-Z]+) (-?\d+) (-?\d+)`)

// format returns the text of a golden file.
func format(rules triangles.Rules, games []game) (string, error) {
	var b strings.Builder
	fmt.Fprintf(&b, "# These %d games pin the rules %q. To accept a change of the rules, delete this file.\n", len(games), describe(rules))
	departs := false
	for aspect := replay.Legality; aspect <= replay.Winner; aspect++ {
		var all []string
		for _, g := range games {
			for _, d := range g.departures {
				if d.aspect == aspect {
					all = append(all, fmt.Sprintf("%q, step %d:\n#   %s", g.record.Title, d.step, message.Printable(d.comment)))
				}
			}
		}
		if all != nil {
			departs = true
			fmt.Fprintf(&b, "# They depart from the standard game in %v at %v, as in %s\n", aspect, phrase.Count(len(all), "step", ""), all[0])
		}
	}
	if !departs {
		b.WriteString("# No step departs from the standard game.\n")
	}
	for i, g := range games {
		var text strings.Builder
		if _, err := g.record.WriteTo(&text); err != nil {
			return "", err
		}
		if i > 0 {
			b.WriteString("\n===\n")
		}
		b.WriteString("\n" + starRow.ReplaceAllString(text.String(), " $1($2,$3)")) // all in one row, to be read quickly
	}
	return b.String(), nil
}
