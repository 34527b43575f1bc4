package protocol

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// NewGame starts a game on the engine. It is a [replay.EngineFunc]. The rules must
// be those of package variant, since no hook of the user's own can be sent.
//
// The game passes on the engine's answers, whether they are right or wrong. A Turn from it
// has only its Move and Closed.
//
// The game also has a method Err() error, which returns nil until the engine breaks down
// or refuses to go on. From then on, Play returns that error and the other methods return zero.
func (c *Client) NewGame(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
	return c.NewGameFrom(b, r, triangles.Setup{})
}

// NewGameFrom is [Client.NewGame] for a game that starts from a position.
func (c *Client) NewGameFrom(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
	if _, err := variant.Format(r); err != nil {
		return nil, errNoWords(err)
	}
	r, _ = variant.Restore(r) // it takes all that Format takes
	start, err := triangles.NewGameFrom(b, r, s)
	if err != nil {
		return nil, fmt.Errorf("protocol: %w", explain.Rejection(err))
	}
	g := &game{client: c, players: r.PlayerCount()}
	g.position, err = positionOf(start)
	if err != nil {
		return nil, err
	}
	c.lock()
	defer c.unlock()
	c.known.stars = "" // a faulty engine may have been changed by a line that it rejected
	if !g.resume() {
		return nil, g.err
	}
	return g, nil
}

// A game is a [replay.Engine] in another process. The client's lock guards it.
type game struct {
	client   *Client
	players  int
	position position
	state    *state // nil unless it has been asked for since the last Play
	err      error
}

// resume brings the engine back to this game, and reports whether all is well.
func (g *game) resume() bool {
	if c := g.client; g.err == nil {
		g.err = c.reach(context.Background(), g.position, func() time.Duration { return c.timeout })
	}
	return g.err == nil
}

func (g *game) Err() error {
	g.client.lock()
	defer g.client.unlock()
	return g.err
}

func (g *game) Play(m triangles.Move) (triangles.Turn, error) {
	c, line := g.client, triangles.Join(m.A, m.B)
	c.lock()
	defer c.unlock()
	g.state = nil
	if !g.resume() {
		return triangles.Turn{}, g.err
	}
	if line.A < 0 { // it has no name to send
		return triangles.Turn{}, &triangles.MoveError{Move: line, Err: triangles.ErrUnknownStar, Star: line.A}
	}
	command := "play " + m.String()
	answer, refused, err := c.ask(context.Background(), command, c.timeout)
	if refused {
		return triangles.Turn{}, rejection(answer)
	}
	var closed []triangles.Triangle
	if err == nil {
		closed, err = parseClosed(answer)
		if err != nil {
			err = c.nonsense(command, err)
		}
	}
	g.err = err
	if err != nil {
		return triangles.Turn{}, err
	}
	g.position.lines, c.known.lines = append(g.position.lines, line), append(c.known.lines, line)
	return triangles.Turn{Move: line, Closed: closed}, nil
}

// rejection is no MoveError, which would have to name what is in the way.
func rejection(answer string) error {
	if reason := parseReason(answer); reason != nil {
		return reason
	}
	if answer == "" {
		return errors.New("rejected, with no reason")
	}
	return errors.New("rejected, with no known reason: " + excerpt(answer))
}

// current asks for the state only when it is needed, so an engine may do without.
func (g *game) current() state {
	c := g.client
	c.lock()
	defer c.unlock()
	if g.state != nil {
		return *g.state
	}
	if !g.resume() {
		return state{}
	}
	answer, err := c.require(context.Background(), "state", c.timeout)
	if err != nil {
		g.err = err
		return state{}
	}
	s, err := parseState(answer, g.players)
	if err != nil {
		g.err = c.nonsense("state", err)
		return state{}
	}
	g.state = &s
	return s
}

func (g *game) Score(p triangles.Player) int {
	if scores := g.current().scores; p >= 1 && int(p) <= len(scores) {
		return scores[p-1]
	}
	return 0
}

func (g *game) ToMove() triangles.Player { return g.current().toMove }

func (g *game) Over() bool { return g.current().result.Over }

func (g *game) Winner() (triangles.Player, bool) {
	winner := g.current().result.Winner
	return winner, winner != 0
}
