// Package options holds what the options of package replay set, so that package
// replaytest can read them too.
package options

import "iter"

// A Set is the sum of some options. Its type parameters are the types of package replay
// that have these names, which this package cannot import.
type Set[Record, Finding, Aspect, SetupFunc any] struct {
	Ignored     []Aspect
	StartFrom   SetupFunc
	NoExtraMove bool
	Within      int64 // 0 for any coordinates
	Games       *int  // nil for the usual number

	// Against tells that Records and then Stream take the place of the walkthroughs.
	Against bool
	Records []*Record
	Stream  iter.Seq[*Record]
	Found   func(Finding) // takes the findings of the records

	// Handle, if set, is given each part of a check, and decides whether to play it.
	Handle func(Part[Finding])

	Err error
}

// A Part is one record of a check, or all its seeded games.
type Part[Finding any] struct {
	Name     string
	IsSeeded bool
	Play     func() (_ []Finding, compared bool)
}
