package words

// An Origin says what a hook of package variant was made for.
type Origin struct {
	Name  string // of the rules
	Hooks int    // how many were made for them
}

// A Probe asks hooks for their origin. Go cannot compare functions, and their code does not
// show the numbers that they hold. So the root package calls each hook with a board that has
// no stars and embeds a Probe, and a hook of package variant then calls [Answer].
//
// A Probe has no exported method or field, so it adds nothing to a board's API.
type Probe struct {
	name           string
	answered, made int
	foreign        bool // some hook was made for another name
}

// NewProbe returns a probe for the hooks of rules with a name.
func NewProbe(name string) Probe { return Probe{name: name} }

func (p *Probe) answer(o Origin) {
	p.answered++
	p.made = o.Hooks
	p.foreign = p.foreign || o.Name != p.name
}

// Answer tells a board's probe the origin of the hook that was called.
func Answer(board interface{ answer(Origin) }, o Origin) { board.answer(o) }

// AllAnswered reports whether the hooks that answered are exactly those made for the name.
func AllAnswered(p Probe) bool { return !p.foreign && p.answered == p.made }
