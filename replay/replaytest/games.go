package replaytest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// gamesToRead returns the records as the rules play them, and then a few seeded games in which
// the rules matter. It also names the hooks that matter in none of the traces.
func gamesToRead(rules triangles.Rules, records []*replay.Record, seeds family, traces []*trace) (games []game, idle []string, _ error) {
	for i, record := range records {
		g, err := playRecord(record, rules)
		if err != nil {
			return nil, nil, err
		}
		g.record.Title = titleOf(record, i)
		games = append(games, g)
	}
	if traces == nil {
		return games, nil, nil
	}

	traces = slices.Clone(traces)
	slices.SortStableFunc(traces, func(a, b *trace) int { return byEase(a, b, rules) })
	var shown []*trace
	// show adds the first game in which the rules visibly differ from others, and reports whether they differ in any.
	show := func(others triangles.Rules, among []*trace) (differs bool) {
		for _, t := range among {
			step := t.departsAt(seeds.play(others, t.index, len(t.steps)))
			if step == 0 {
				continue
			}
			if slices.Contains(shown, t) {
				return true
			}
			differs = true
			if g := excerpt(t, others, step); len(g.departures) > 0 { // or it differs only in who would move after the end
				shown, games = append(shown, t), append(games, g)
				break
			}
		}
		return differs
	}
	for _, hook := range hookNames {
		if without, had := withoutHook(rules, hook); had && !show(without, traces) {
			idle = append(idle, hook)
		}
	}
	const enough, leastStars = 3, 6
	for before := -1; before < len(shown) && len(shown) < enough; {
		before = len(shown)
		show(triangles.Rules{ExtraMove: rules.ExtraMove}, slices.DeleteFunc(slices.Clone(traces), func(t *trace) bool {
			return slices.Contains(shown, t) || len(t.script.Stars) < leastStars || len(t.script.Stars) > largestToRead
		}))
	}
	for i, script := range seeded.AtLimits(seeds.within, rules) {
		g, _ := play(script, triangles.Setup{}) // only a setup can keep valid rules from starting
		g.record.Title = fmt.Sprint("At a limit of size, ", i+1)
		games = append(games, g)
	}
	return games, idle, nil
}

// playRecord plays a record's lines under some rules, and with the extra move if the record has it.
func playRecord(record *replay.Record, rules triangles.Rules) (game, error) {
	rules.ExtraMove = record.Rules.ExtraMove
	script := seeded.Script{Stars: record.Stars, Rules: rules}
	for _, step := range record.Steps {
		script.Lines = append(script.Lines, step.Move)
	}
	return play(script, record.Setup)
}

func titleOf(record *replay.Record, index int) string {
	return cmp.Or(record.Title, fmt.Sprint("Record ", index+1))
}

// largestToRead is in stars.
const largestToRead = 30

// byEase puts first the games that are the easiest to read, and the most like those of the rules.
func byEase(a, b *trace, rules triangles.Rules) int {
	rank := func(t *trace) int {
		switch {
		case !t.scored || len(t.script.Stars) > largestToRead || t.isHuge():
			return 2
		case t.script.Rules.ExtraMove != rules.ExtraMove:
			return 1
		}
		return 0
	}
	return cmp.Or(rank(a)-rank(b), len(a.script.Stars)-len(b.script.Stars))
}

var hookNames = [...]string{"Allow", "Counts", "Worth", "Again", "Permit", "Award", "Next", "Ends"}

// withoutHook returns rules without a hook, and whether they had it.
func withoutHook(rules triangles.Rules, name string) (_ triangles.Rules, had bool) {
	hook := reflect.ValueOf(&rules).Elem().FieldByName(name)
	had = !hook.IsNil()
	hook.SetZero()
	rules.Name = "" // a variant's name would demand the hook, and any name would demand some
	if rules.HasHooks() {
		rules.Name = "changed"
	}
	return rules, had
}

// excerpt returns a game up to a little after the step at which its rules depart from others.
// From that step on, it also tries a few lines that only those others allow.
func excerpt(t *trace, others triangles.Rules, step int) game {
	const mostSteps, stepsAfter, mostTries = 18, 8, 3
	script, all := t.script, t.script.Lines
	start, end := min(step-1, len(all)), min(max(step+stepsAfter, mostSteps), len(all))
	script.Lines = all[:start]
	script = script.Legal()
	before, tries := len(script.Lines), 0
	others.ExtraMove = script.Rules.ExtraMove
	tryRefused := func() {
		if tries == mostTries {
			return
		}
		untried := slices.DeleteFunc(refusedAfter(script, others), func(m triangles.Move) bool { return slices.Contains(script.Lines, m) })
		if len(untried) > 0 {
			script.Lines = append(script.Lines, untried[0])
			tries++
		}
	}
	for _, line := range all[start:end] {
		tryRefused()
		script.Lines = append(script.Lines, line)
	}
	tryRefused()
	g, _ := play(script, triangles.Setup{}) // it has been played before
	g.record.Title = t.title()
	g.brief = min(max(len(script.Lines)-mostSteps-mostTries, 0), before)
	g.departures = slices.DeleteFunc(g.departures, func(d departure) bool { return d.step <= g.brief })
	return g
}

// refusedAfter returns the lines that other rules allow after a script, and its own do not.
func refusedAfter(script seeded.Script, others triangles.Rules) []triangles.Move {
	own, _ := script.Start() // it has started before
	other, _ := triangles.NewGame(own.Board(), others)
	for _, line := range script.Lines {
		if _, err := own.Play(line); err == nil {
			_, _ = other.Play(line)
		}
	}
	return slices.DeleteFunc(other.LegalMoves(), func(m triangles.Move) bool { return own.Reasons(m) == nil })
}
