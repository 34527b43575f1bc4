package replay

// An Aspect is one side of the rules on which a game can depart from a record.
type Aspect int

// The aspects, in the order in which they are compared.
const (
	Legality  Aspect = iota // whether a line is drawn or rejected
	Reasons                 // why a line is rejected
	Triangles               // which triangles a line closes
	Scores                  // the points after each step
	TurnOrder               // who is to move
	Ending                  // when the game is over
	Winner                  // who wins a finished game
)

// A Difference is one place where a game departs from a record.
type Difference struct {
	Record    string // its title
	Step      int    // from 1; 0 for the result
	Aspect    Aspect
	Want, Got string // what the record says, and what happened
}

// A Report is the error for every disagreement between a game and a record.
type Report struct{ Differences []Difference }
