// Package hooks takes hooks out of rules.
package hooks

import "github.com/triangles/triangles"

// NameOnly returns rules as a record holds them: with their name, and without their hooks.
func NameOnly(r triangles.Rules) triangles.Rules { return r.WithHooks(triangles.Rules{Name: r.Name}) }

// Renamed makes rules valid again after their hooks have changed. A variant's name would demand
// the old hooks, and any name would demand some.
func Renamed(r triangles.Rules) triangles.Rules {
	r.Name = ""
	if r.HasHooks() {
		r.Name = "changed"
	}
	return r
}
