package triangles

import (
	"math/bits"

	"github.com/triangles/triangles/internal/reads"
)

// A Position is what the hooks Permit, Award, Next and Ends see of a game. It is
// read-only, and good only during the call that it is given to.
type Position struct{ game *Game }

// recorder tells the solver what hooks read. Every method of Position that shows something
// of the play so far must note that, or the solver would confuse positions that a hook
// tells apart. It has a name of its own here so that a Game can embed it without exporting it.
type recorder = reads.Recorder

// Board returns the board that the game is played on.
func (p Position) Board() *Board { return p.game.board }

// Rules returns the rules of the game that is being played. Their options may differ from
// those that you set: a record or a check can turn ExtraMove on, for example.
func (p Position) Rules() Rules { return p.game.rules }

// Len returns the number of turns so far.
func (p Position) Len() int {
	reads.Note(p.game.recorder, reads.Count)
	return p.game.Len()
}

// Turn returns one of the turns so far, counting from 0. It panics if there is no
// such turn.
func (p Position) Turn(i int) Turn {
	reads.NoteTurn(p.game.recorder, p.game.Len()-i)
	return p.game.turn(&p.game.turns()[i])
}

// Drawn returns the number of lines on the board, those of a [Setup] included.
func (p Position) Drawn() int {
	reads.Note(p.game.recorder, reads.Count)
	return len(p.game.plies)
}

// Degree returns the number of drawn lines that end at a star.
func (p Position) Degree(s Star) int {
	reads.Note(p.game.recorder, reads.Lines)
	g := p.game
	switch {
	case uint(s) >= uint(g.stars):
		return 0
	case g.stars <= smallBoard: // hooks ask this of every open line, so the usual case is kept short
		return bits.OnesCount64(g.joined[s])
	}
	return g.neighbours(s).count()
}

// DrawnBy is [Game.DrawnBy].
func (p Position) DrawnBy(m Move) (Player, bool) {
	reads.Note(p.game.recorder, reads.Lines|reads.Drawers)
	return p.game.DrawnBy(m)
}

// ClosedBy is [Game.ClosedBy].
func (p Position) ClosedBy(t Triangle) (Player, bool) {
	reads.Note(p.game.recorder, reads.Lines|reads.Closers)
	return p.game.ClosedBy(t)
}

// Enclosed reports whether a star is inside a closed triangle that counts, one of a
// [Setup] included. Only a Counts hook can bring that about.
func (p Position) Enclosed(s Star) bool {
	reads.Note(p.game.recorder, reads.Lines)
	return uint(s) < uint(len(p.game.under)) && p.game.under[s] > 0
}

// Open reports whether a line is open: it is not drawn, and no star, no drawn line and no
// Allow hook is in its way.
func (p Position) Open(m Move) bool {
	reads.Note(p.game.recorder, reads.Lines)
	return p.game.isOpen(Join(m.A, m.B))
}

// Score is [Game.Score].
func (p Position) Score(player Player) int {
	reads.Note(p.game.recorder, reads.Scores)
	return p.game.Score(player)
}

// ToMove returns whose turn it is. For Next, that is still the player who drew.
func (p Position) ToMove() Player { return p.game.toMove }
