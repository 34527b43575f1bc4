package replay

import (
	"slices"

	"github.com/triangles/triangles/replay/internal/stress"
)

// smallest returns the smallest game that differs as a script's did. If the engine dies
// on the way, it also returns the game in which it did.
func (c Comparison) smallest(script stress.Script, found *referee) []*referee {
	switch {
	case found.broken:
		return []*referee{cutShort(script, found)}
	case c.Rules == nil || c.Engine != nil || found.failed:
		return c.shrink(script, found)
	}
	// Rules are to be seen at work, which takes more than being small.
	first := found.first[0].Aspect
	prefer := func(other stress.Script, shows Aspect) bool {
		r := c.try(other, found.Case)
		if r == nil || !r.differsIn(shows) {
			return false
		}
		script, found = other, r
		return true
	}
	if first == Triangles && c.Rules.Permit != nil && (c.Within == 0 || c.Within >= stress.NestSize) && prefer(stress.Nest(), Legality) {
		return []*referee{found}
	}
	prefer(script.Legal(), first)
	if first == TurnOrder && c.Rules.PlayerCount() > 2 {
		prefer(script.Triangle().Legal(), first)
	}
	if first == Ending && c.Rules.Allow != nil {
		if refused, ok := script.Refused(*c.Rules); ok {
			prefer(refused, Legality)
		}
	}
	return c.shrink(script, found)
}

func (r *referee) differsIn(a Aspect) bool {
	return slices.ContainsFunc(r.first, func(d Difference) bool { return d.Aspect == a })
}

func (c Comparison) shrink(script stress.Script, found *referee) []*referee {
	// It keeps to what differed first, so as not to wander off to another fault.
	first, started := found.first[0], found.engine != nil
	// Rules also keep a line that they refuse at once, and gain none that the standard game rejects.
	refuses := c.Engine == nil && first.Step == 1 && found.differsIn(Legality) && found.compared == 0
	legal := c.Engine == nil && !slices.ContainsFunc(found.Record.Steps, Step.rejected)
	var died *referee
	script.Shrink(first.Step, func(smaller stress.Script) (int, stress.Answer) {
		switch r := c.try(smaller, found.Case); {
		case r == nil || r.first == nil:
			return 0, stress.Gone
		case r.broken || started && r.engine == nil:
			died = cutShort(smaller, r)
			return 0, stress.Stop
		case r.first[0].Aspect != first.Aspect, refuses && !r.differsIn(Legality), legal && slices.ContainsFunc(r.Record.Steps, Step.rejected):
			return 0, stress.Gone
		default:
			found = r
			return r.first[0].Step, stress.Shows
		}
	})
	if died != nil {
		return []*referee{found, died}
	}
	return []*referee{found}
}

// cutShort leaves out the steps that a dead engine never got to.
func cutShort(script stress.Script, r *referee) *referee {
	script.Rules = r.stated
	game, _ := script.Start() // it has started before
	r.Record = recordOf(r.Name, game, script.Lines[:min(r.compared+1, len(script.Lines))])
	return r
}
