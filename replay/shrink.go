package replay

import (
	"slices"

	"github.com/triangles/triangles/replay/internal/seeded"
)

// smallest returns the smallest game that differs as a script's did. If the engine dies
// on the way, it also returns the game in which it did.
func (k *checker) smallest(script seeded.Script, found *referee) []*referee {
	if found.broken {
		return []*referee{cutShort(script, found)}
	}
	if k.Rules == nil || k.Engine != nil || found.failed {
		return k.shrink(script, found)
	}
	// The smallest game that differs need not show a rule at work: it may be an empty board
	// on which no line is allowed. So the first of these that fits is taken in its place.
	first := found.first[0].Aspect
	for _, start := range []struct {
		script       func() seeded.Script
		found, shows Aspect
		isSmall      bool
	}{
		{script.Triangle, TurnOrder, TurnOrder, true},
		{script.Nested, Triangles, Legality, true},
		{func() seeded.Script { return script.Refused(*k.Rules) }, Ending, Legality, false},
		{script.Legal, first, first, false},
	} {
		if start.found != first {
			continue
		}
		clearer := start.script()
		switch r := k.try(clearer, found.name); {
		case r == nil || !r.differsIn(start.shows) || !clearer.IsWithin(k.Within):
		case start.isSmall:
			return []*referee{r}
		default:
			return k.shrink(clearer, r)
		}
	}
	return k.shrink(script, found)
}

func (r *referee) differsIn(a Aspect) bool {
	return slices.ContainsFunc(r.first, func(d Difference) bool { return d.Aspect == a })
}

func (k *checker) shrink(script seeded.Script, found *referee) []*referee {
	// It keeps to what differed first, so as not to wander off to another fault.
	first, started := found.first[0], found.engine != nil
	// Rules also keep a line that they refuse at once, and gain none that the standard game rejects.
	refuses := k.Engine == nil && first.Step == 1 && found.differsIn(Legality) && found.compared == 0
	legal := k.Engine == nil && !slices.ContainsFunc(found.record.Steps, Step.rejected)
	var died []*referee
	script.Shrink(first.Step, func(smaller seeded.Script) (int, seeded.Answer) {
		switch r := k.try(smaller, found.name); {
		case r == nil || r.first == nil:
			return 0, seeded.Gone
		case r.broken || started && r.engine == nil:
			died = append(died, cutShort(smaller, r))
			return 0, seeded.Stop
		case r.first[0].Aspect != first.Aspect, refuses && !r.differsIn(Legality), legal && slices.ContainsFunc(r.record.Steps, Step.rejected):
			return 0, seeded.Gone
		default:
			found = r
			return r.first[0].Step, seeded.Shows
		}
	})
	return append([]*referee{found}, died...)
}

// cutShort leaves out the steps that a dead engine never got to.
func cutShort(script seeded.Script, r *referee) *referee {
	script.Rules = r.stated
	game, _ := script.Start() // it has started before
	r.record = recordOf(r.name, game, script.Lines[:min(r.compared+1, len(script.Lines))])
	return r
}
