package triangles

import (
	"encoding/binary"
	"errors"
	"iter"
	"slices"
)

// A Game is a position on a [Board] and the turns that led to it. Make one with
// [NewGame] or [NewGameFrom].
//
// No method panics on bad data, and nothing that one returns aliases the game's
// state. Methods that only read may run in many goroutines at once; [Game.Play]
// and [Game.Undo] need the game to themselves.
type Game struct {
	board   *Board
	rules   Rules
	stars   int
	players int
	setup   *Setup // nil for none; it never changes

	plies  []ply
	closed []packedTriangle // the triangles that counted, in the order they were closed
	joined []uint64         // per star, the set of stars that it is joined to
	owners []uint8          // per pairIndex: which player drew the line, or 0
	scores [MaxPlayers]int
	before []int // under Award: per turn, every player's score before it
	under  []int // under Counts: per star, how many closed triangles have it inside
	toMove Player
	over   bool
	proof  proof // that it is not over
	draft  bool  // the proof is not kept up

	// On a small board only.
	tables *tables
	plain  bool     // there are no hooks, and no score can overflow
	open   []uint64 // per ply, the set of lines that can be drawn

	// On a large board only.
	boxes   []box    // per ply
	corners []corner // per star
	allowed []aims   // under Allow: per star; clones share it
	listed  *openSet // nil past mediumBoard

	recorder // of what hooks read, in a draft that the solver plays on
}

// NewGame starts a game with no lines drawn and Player 1 to move. It fails if
// there is no board or the rules are invalid. If no triangle can ever be closed,
// as when all stars are in one row, the game is over from the start.
func NewGame(b *Board, r Rules) (*Game, error) {
	g, err := emptyGame(b, &r)
	if err == nil {
		g.over = g.ended()
	}
	return g, err
}

func emptyGame(b *Board, r *Rules) (*Game, error) {
	if b == nil || b.Len() == 0 {
		return nil, errors.New("triangles: no board: make one with NewBoard or a layout such as Scatter")
	}
	if err := r.Validate(); err != nil {
		return nil, err
	}
	n := b.Len()
	g := &Game{
		board: b, rules: *r, stars: n, players: r.PlayerCount(), toMove: 1,
		// Room for the longest game, so that Play never has to grow anything.
		plies:  make([]ply, 0, b.lines),
		closed: make([]packedTriangle, 0, b.faces),
		joined: make([]uint64, n*wordsFor(n)),
		owners: make([]uint8, pairCount(n)),
	}
	if r.Counts != nil {
		g.under = make([]int, n)
	}
	if n <= smallBoard {
		g.tables, g.plain = b.tables(), !r.HasHooks()
		g.open = make([]uint64, (b.lines+1)*g.tables.words)
		open := g.openLines()
		copy(open, g.tables.clear)
		for i := open.next(0); i >= 0 && r.Allow != nil; i = open.next(i + 1) {
			if !r.Allow(b, g.tables.moves[i]) {
				open.remove(i)
			}
		}
	} else {
		g.boxes, g.corners = make([]box, 0, b.lines), make([]corner, n)
		g.listed = newOpenSet(n)
		if r.Allow != nil {
			g.allowed = make([]aims, n)
		}
	}
	return g, nil
}

// Clone returns a game in the same position, with the same history, that can be
// played and undone without touching this one.
func (g *Game) Clone() *Game {
	c := *g
	c.plies, c.closed, c.boxes = cloneWithRoom(g.plies), cloneWithRoom(g.closed), cloneWithRoom(g.boxes)
	c.joined, c.owners = slices.Clone(g.joined), slices.Clone(g.owners)
	c.open, c.corners = slices.Clone(g.open), slices.Clone(g.corners)
	c.before, c.under = slices.Clone(g.before), slices.Clone(g.under)
	c.listed = newOpenSet(g.stars)
	return &c
}

// Draft returns a copy of the game for a search that must be quick.
//
// Under hooks on a large board, Play can take very long to find out whether the game is
// over. A draft skips the slow parts of that test: it does not look for a triangle that can
// still be closed, or for a line that Permit allows. So it may go on after the real game
// would have ended. In all else it is the same as a [Game.Clone].
func (g *Game) Draft() *Game {
	c := g.Clone()
	c.draft = true
	return c
}

// cloneWithRoom keeps the capacity, so that a clone's Play allocates no more
// than the original's.
func cloneWithRoom[E ply | packedTriangle | box](s []E) []E {
	return append(make([]E, 0, cap(s)), s...)
}

// Neighbours yields the stars that a drawn line joins to s, ascending.
func (g *Game) Neighbours(s Star) iter.Seq[Star] {
	return func(yield func(Star) bool) {
		if s < 0 || s >= Star(g.stars) {
			return
		}
		row := g.neighbours(s)
		for t := row.next(0); t >= 0; t = row.next(t + 1) {
			if !yield(Star(t)) {
				return
			}
		}
	}
}

// Key returns a map key for the drawn lines. Two games on one board have equal keys
// exactly if the same lines are drawn, in whatever order and by whomever.
//
// The key says nothing else. With the extra move, the same lines can leave different players
// to move, so a search should use [Game.ToMove] as part of its key too. A key is not
// text, and is not meant to be stored.
func (g *Game) Key() string {
	key := make([]byte, 0, 128)
	for a := range Star(g.stars) {
		row := g.neighbours(a)
		for b := row.next(int(a)); b >= 0; b = row.next(b + 1) {
			key = binary.AppendUvarint(key, uint64(pairIndex(g.stars, Move{a, Star(b)})))
		}
	}
	return string(key)
}

// ToMove returns whose turn it is. After the end, it is who would be next.
func (g *Game) ToMove() Player { return g.toMove }

// Over reports whether the game has ended: no triangle that counts can be closed
// any more, the Ends hook says so, or the Permit hook refuses every open line.
func (g *Game) Over() bool { return g.over }

// Board returns the board that the game is played on.
func (g *Game) Board() *Board { return g.board }

// Rules returns the rules as they were given to [NewGame].
func (g *Game) Rules() Rules { return g.rules }

// isPair reports whether an ascending move joins two different stars of the board.
func (g *Game) isPair(m Move) bool { return 0 <= m.A && m.A < m.B && m.B < Star(g.stars) }

func (g *Game) neighbours(s Star) bitset {
	words := wordsFor(g.stars)
	return g.joined[int(s)*words : int(s+1)*words]
}
