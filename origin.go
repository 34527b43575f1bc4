package triangles

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/triangles/triangles/internal/words"
)

// madeFromName reports whether the hooks are those that package variant made for the
// rules' name, all of them and no other. Everything else relies on this test, and reads
// the words of valid rules from their name alone.
func (r *Rules) madeFromName() bool {
	hooks := [...]struct {
		function any
		ask      func()
	}{
		{r.Allow, func() { r.Allow(nil, Move{}) }},
		{r.Counts, func() { r.Counts(nil, Triangle{}) }},
		{r.Worth, func() { r.Worth(nil, Triangle{}) }},
		{r.Again, func() { r.Again(nil, Turn{}) }},
		{r.Permit, func() { r.Permit(Position{}, Move{}) }},
		{r.Award, func() { r.Award(Position{}, Turn{}, 0) }},
		{r.Next, func() { r.Next(Position{}, 0) }},
		{r.Ends, func() { r.Ends(Position{}) }},
	}
	found, made := 0, 0
	for _, hook := range hooks {
		function := reflect.ValueOf(hook.function)
		if function.IsNil() {
			continue
		}
		if !inVariant(function) {
			return false
		}
		origin := originOf(hook.ask)
		if origin.Name != r.Name {
			return false
		}
		found, made = found+1, origin.Hooks
	}
	return found == made
}

// inVariant reports whether a function's own code is in package variant. That of a
// user's hook never is, even if it wraps one of variant's, so no user's hook is asked.
func inVariant(function reflect.Value) bool {
	name, inModule := strings.CutPrefix(runtime.FuncForPC(function.Pointer()).Name(), reflect.TypeFor[Rules]().PkgPath())
	return inModule && strings.HasPrefix(name, "/variant.")
}

// originOf calls a hook of package variant without a board, and returns its answer.
func originOf(ask func()) (origin *words.Origin) {
	defer func() { origin = recover().(*words.Origin) }()
	ask()
	return nil
}
