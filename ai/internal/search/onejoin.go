package search

// In a region with one join left, all joins come to the same: they leave a region with none. By
// the table in groups.go, each player wants the other to draw that join. So both draw other lines
// for as long as they can, and those are the region's waits. When no wait is left, the lines that
// remain are its core. If every core has an even number of lines to go, or every core an odd one,
// then the number of waits is odd or even whatever the players do, and that tells the form.
//
// First loses 2 points by a fence, and so can wait only by captures. That makes no difference
// unless just one line of the hull is open in the region. For in any other case a fence cuts off
// a room with no join, in which there is a capture. With one such line, a fence may instead
// part the hull from the stars inside, so the cores that captures alone can leave matter too.
//
// Give the region coin 1, if need be, to make its number of moves even. First then starts.
//
//   - Say that the cores are even, of one sort or the other. Last keeps to the waits that leave those
//     cores, and has one at each turn. So First must join or fence, V is the upper bound of the
//     theorem, and U is no more. The form has the bonus 1.
//   - Say that all cores of both sorts are odd, and add coins 0 and 1, so that there are two joins.
//     Last again has a wait at each turn, so First must join or fence once, and V is at least 0. If
//     Last has a pass and starts, First captures for as long as possible and then joins. That leaves
//     an even number of waits, so Last draws the other join, and U is at most 0. The bonus is 0.

// formByRule returns a region's form, if that takes no search. It leaves out the room's point.
func (s *shapes) formByRule(r *region, t tally) (f form, known bool) {
	switch {
	case t.quad:
		return form{coins: quadCoin}, true
	case t.joins != 1:
		return t.formAt(0), t.joins == 0
	}
	s.effort += int64(r.open.count())
	cores := r.cores(r.open.minus(s.joins(r)))
	if t.onHull == 1 && cores != evenCores {
		s.effort += int64(r.open.count() + len(r.alive))
		byCaptures := r.cores(r.capturable())
		if byCaptures == evenCores {
			cores = 0
		}
		cores |= byCaptures
	}
	return t.formAt(one(cores == evenCores)), cores != evenCores|oddCores
}

// coreKinds tells whether some cores are even, and whether some are odd.
type coreKinds uint8

const (
	evenCores coreKinds = 1 << iota
	oddCores
)

// cores returns the kinds of core that some waits can leave. If there are too many ways to
// try, it returns both.
func (r *region) cores(waits set) coreKinds {
	branches := 64
	return r.coresAmong(r.open, waits, &branches)
}

func (g *graph) coresAmong(open, waits set, branches *int) (kinds coreKinds) {
	core, crossed := region{graph: g, open: open.minus(waits)}, set{}
	for rest, drawable := waits, waits; !rest.empty(); rest = rest.withoutFirst() {
		line := rest.first()
		crossed = crossed.or(g.cross[line])
		if drawable.meets(only(line)) {
			drawable, core.open = drawable.minus(g.cross[line]), core.open.minus(g.cross[line])
		}
	}
	// If no wait crosses this core, any other would contain it, and so have a wait left.
	contested := core.open.and(crossed)
	if contested.empty() {
		return evenCores << (core.finish().count() & 1)
	}
	*branches--
	if *branches < 0 {
		return evenCores | oddCores
	}
	// Any way to use up the waits draws this one, or one that crosses it.
	wait := g.cross[contested.first()].and(waits).first()
	for rivals := g.cross[wait].and(waits).or(only(wait)); !rivals.empty() && kinds != evenCores|oddCores; rivals = rivals.withoutFirst() {
		gone := g.cross[rivals.first()].or(only(rivals.first()))
		kinds |= g.coresAmong(open.minus(gone), waits.minus(gone), branches)
	}
	return kinds
}

// capturable returns the lines that captures alone can come to draw.
func (r *region) capturable() (lines set) {
	for before := r.open; lines != before; {
		before = lines
		for _, i := range r.alive {
			if missing := r.sides[i].and(r.open).minus(lines); missing.single() {
				lines = lines.or(missing)
			}
		}
	}
	return lines
}
