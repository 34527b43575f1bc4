package replaytest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// gamesToPin chooses the games of a golden file, and plays them.
func gamesToPin(rules triangles.Rules, set settings) (games []game, _ error) {
	records := set.Records
	if !set.Against {
		records = replay.Walkthroughs()
	}
	for i, record := range records {
		script := seeded.Script{Stars: record.Stars, Rules: rules}
		for _, step := range record.Steps {
			script.Lines = append(script.Lines, step.Move)
		}
		g, err := play(script, record.Setup, record.Rules.ExtraMove && i > 0)
		if err != nil {
			return nil, err
		}
		g.record.Title = cmp.Or(record.Title, fmt.Sprint("Record ", i+1))
		games = append(games, g)
	}
	if set.Games == nil && set.Against || set.Games != nil && *set.Games == 0 {
		return games, nil
	}
	more := sampleGames(rules, set)
	for _, script := range slices.Concat(seeded.AtLimits(set.Within, rules), longScripts(rules, set.Within)) {
		g, _ := play(script, triangles.Setup{}, false) // only a setup can keep valid rules from starting
		more = append(more, g)
	}
	for i, g := range more {
		g.record.Title = fmt.Sprint("Seeded game ", i+1)
	}
	return append(games, more...), nil
}

// sampleGames returns the first small games in which a line is drawn. To keep the file short,
// the last few of the usual number must each depart in a way that no game before it does.
func sampleGames(rules triangles.Rules, set settings) (games []game) {
	least, most := 10, 14
	if set.Games != nil {
		least, most = *set.Games, *set.Games
	}
	seen := map[string]bool{}
	for i := 0; i < 20*most && len(games) < most; i++ {
		extraMove := rules.Again != nil && i%3 > 0 // without which that hook is never asked
		played := rules
		played.ExtraMove = rules.ExtraMove || extraMove
		g, _ := play(seeded.Sample(i, set.Within, played), triangles.Setup{}, extraMove && !rules.ExtraMove)
		known := len(seen)
		for _, d := range g.departures {
			seen[d.how] = true
		}
		if g.drawn > 0 && (len(games) < least || len(seen) > known) {
			games = append(games, g)
		}
	}
	return games
}

// longScripts returns a game on a grid for each hook that sees the position. Each is long
// enough for its hook to matter, and for most limits that it may have besides.
func longScripts(rules triangles.Rules, within int64) (scripts []seeded.Script) {
	for hook := range seeded.Hooks {
		script, step := seeded.Long(rules, hook, true, triangles.MaxStars, within)
		if step > 0 && !slices.ContainsFunc(scripts, func(s seeded.Script) bool { return slices.Equal(s.Lines, script.Lines) }) {
			scripts = append(scripts, script)
		}
	}
	return scripts
}
