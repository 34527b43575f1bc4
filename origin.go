package triangles

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/triangles/triangles/internal/words"
)

// probe has a name of its own here so that a Board can embed it without exporting it.
type probe = words.Probe

// madeFromName reports whether the hooks are those that package variant made for the
// rules' name, all of them and no other. Everything else relies on this test, and reads
// the words of valid rules from their name alone.
func (r *Rules) madeFromName() bool {
	for _, hook := range [...]any{r.Allow, r.Counts, r.Worth, r.Again, r.Permit, r.Award, r.Next, r.Ends} {
		if function := reflect.ValueOf(hook); !function.IsNil() && !inVariant(function) {
			return false
		}
	}
	b := &Board{probe: words.NewProbe(r.Name)}
	if r.Allow != nil {
		r.Allow(b, Move{})
	}
	if r.Counts != nil {
		r.Counts(b, Triangle{})
	}
	if r.Worth != nil {
		r.Worth(b, Triangle{})
	}
	var p Position // a game is large, and most words need none
	if r.Permit != nil || r.Award != nil || r.Next != nil || r.Ends != nil {
		p = Position{&Game{board: b}}
	}
	if r.Permit != nil {
		r.Permit(p, Move{})
	}
	if r.Award != nil {
		r.Award(p, Turn{}, 0)
	}
	if r.Next != nil {
		r.Next(p, 0)
	}
	if r.Ends != nil {
		r.Ends(p)
	}
	return words.AllAnswered(b.probe)
}

// inVariant reports whether a function's own code is in package variant. That of a
// user's hook never is, even if it wraps one of variant's, so no user's hook is probed.
func inVariant(function reflect.Value) bool {
	name, inModule := strings.CutPrefix(runtime.FuncForPC(function.Pointer()).Name(), reflect.TypeFor[Rules]().PkgPath())
	return inModule && strings.HasPrefix(name, "/variant.")
}
