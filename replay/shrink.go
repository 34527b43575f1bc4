package replay

import (
	"slices"

	"github.com/triangles/triangles/replay/internal/seeded"
)

// smallest returns the smallest game that differs as a script's did. If the engine dies
// on the way, it also returns the game in which it did.
func (k *checker) smallest(found *trial) []*trial {
	if found.broken {
		return []*trial{found.cutShort()}
	}
	if found.inListOnly {
		return []*trial{found}
	}
	if k.Rules == nil || k.Engine != nil || found.failed {
		return k.shrink(found)
	}
	// The smallest game that differs need not show a rule at work: it may be an empty board
	// on which no line is allowed. So the first of these that fits is taken in its place.
	first, script := found.first[0].Aspect, found.script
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
		switch r := k.try(clearer, found.name, false); {
		case r == nil || !r.differsIn(start.shows) || !clearer.IsWithin(k.Within):
		case start.isSmall:
			return []*trial{r}
		default:
			return k.shrink(r)
		}
	}
	return k.shrink(found)
}

func (r *referee) differsIn(a Aspect) bool {
	return slices.ContainsFunc(r.first, func(d Difference) bool { return d.Aspect == a })
}

func (k *checker) shrink(found *trial) []*trial {
	// It keeps to what differed first, so as not to wander off to another fault.
	first, started := found.first[0], found.engine != nil
	// Rules also keep a line that they refuse at once, and gain none that the standard game rejects.
	refuses := k.Engine == nil && first.Step == 1 && found.differsIn(Legality) && found.compared == 0
	legal := k.Engine == nil && !slices.ContainsFunc(found.record.Steps, Step.rejected)
	var died []*trial
	_, checked := k.sides(false)
	found.script.Shrink(first.Step, checked, func(smaller seeded.Script) (int, seeded.Answer) {
		switch r := k.try(smaller, found.name, false); {
		case r == nil || r.first == nil:
			return 0, seeded.Gone
		case r.broken || started && r.engine == nil:
			died = append(died, r.cutShort())
			return 0, seeded.Stop
		case r.first[0].Aspect != first.Aspect, refuses && !r.differsIn(Legality), legal && slices.ContainsFunc(r.record.Steps, Step.rejected):
			return 0, seeded.Gone
		default:
			found = r
			return r.first[0].Step, seeded.Shows
		}
	})
	return append([]*trial{found}, died...)
}

// cutShort leaves out the steps that a dead engine never got to.
func (t *trial) cutShort() *trial {
	game, _ := t.script.Start() // it has started before
	t.record = recordOf(t.name, game, t.script.Lines[:min(t.compared+1, len(t.script.Lines))])
	return t
}
