package arena

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/words"
)

// A hookPanic is the panic of a hook. A player that looks ahead calls the hooks too, and is
// not to blame if one fails.
type hookPanic struct {
	hook, rules string
	value       any
}

func (p *hookPanic) Error() string {
	return fmt.Sprintf("the %s hook of %.80q panics: %v", p.hook, p.rules, p.value)
}

// Unwrap lets a game see that a hook has said that a score overflows.
func (p *hookPanic) Unwrap() error {
	err, _ := p.value.(error)
	return err
}

// watched returns the same rules, with hooks that name themselves in a panic.
func watched(r triangles.Rules) triangles.Rules {
	if words.Named(r.Name) != nil { // whose hooks do not fail, and may not be replaced
		return r
	}
	own := r
	name := func(hook string) {
		if value := recover(); value != nil {
			panic(&hookPanic{hook, own.Name, value})
		}
	}
	r.Allow, r.Counts = watch2(own.Allow, "Allow", name), watch2(own.Counts, "Counts", name)
	r.Worth, r.Again = watch2(own.Worth, "Worth", name), watch2(own.Again, "Again", name)
	r.Permit, r.Next = watch2(own.Permit, "Permit", name), watch2(own.Next, "Next", name)
	if own.Award != nil {
		r.Award = func(p triangles.Position, turn triangles.Turn, to triangles.Player) int {
			defer name("Award")
			return own.Award(p, turn, to)
		}
	}
	if own.Ends != nil {
		r.Ends = func(p triangles.Position) bool {
			defer name("Ends")
			return own.Ends(p)
		}
	}
	return r
}

// watch2 is for the hooks with two parameters.
func watch2[A, B, Answer any](hook func(A, B) Answer, called string, name func(string)) func(A, B) Answer {
	if hook == nil {
		return nil
	}
	return func(a A, b B) Answer {
		defer name(called)
		return hook(a, b)
	}
}

func isHookPanic(err error) bool {
	_, ok := errors.AsType[*hookPanic](err)
	return ok
}
