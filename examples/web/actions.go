package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/match"
	"github.com/triangles/triangles/replay/render"
)

// A request is a game and what is asked of it. The game comes as a record in the
// body, byte for byte, so no coordinate ever becomes a JavaScript number.
type request struct {
	*http.Request
	*match.Match
	query    url.Values
	language render.Language
	seed     uint64
	think    time.Duration
}

type (
	// A loader gets the game that a request is about.
	loader func(r *request, body []byte) (*match.Match, error)
	// An action does one thing to it.
	action func(r *request) (*view, error)
)

func (r *request) answer(body []byte, load loader, act action) (v *view, err error) {
	if r.query, err = url.ParseQuery(r.URL.RawQuery); err != nil {
		return nil, err
	}
	if err := r.language.UnmarshalText([]byte(r.get("lang", "en"))); err != nil {
		return nil, err
	}
	if r.seed, err = strconv.ParseUint(r.get("seed", "0"), 10, 64); err != nil {
		return nil, r.invalid("seed", "a whole number from 0")
	}
	seat, err := strconv.Atoi(r.get("seat", "1"))
	if err != nil {
		return nil, r.invalid("seat", "a player's number")
	}
	if r.Match, err = load(r, body); err != nil {
		return nil, err
	}
	if err := r.Sit(seat, r.get("level", "medium"), r.seed); err != nil {
		return nil, err
	}
	return act(r)
}

func (r *request) get(name, otherwise string) string {
	return cmp.Or(r.query.Get(name), otherwise)
}

func (r *request) invalid(name, want string) error {
	return fmt.Errorf("%s is %.40q: want %s", name, r.query.Get(name), want)
}

func start(r *request, _ []byte) (*match.Match, error) {
	stars, err := strconv.Atoi(r.get("stars", "8"))
	if err != nil {
		return nil, r.invalid("stars", "a number from 3 to 1000")
	}
	extra, err := strconv.ParseBool(r.get("extra", "false"))
	if err != nil {
		return nil, r.invalid("extra", "true or false")
	}
	return match.New(stars, r.seed, extra)
}

func resume(r *request, record []byte) (*match.Match, error) {
	return match.Resume(cli.Load(r.get("name", "record"), bytes.NewReader(record)))
}

func show(r *request) (*view, error) { return r.view() }

// pick lists the stars that can be joined to one.
func pick(r *request) (*view, error) {
	from, err := triangles.ParseStar(r.query.Get("star"))
	if err != nil || !r.Game.Board().Has(from) {
		return nil, r.invalid("star", "the name of a star on the board")
	}
	v, err := r.view()
	v.Picked = from.String()
	for _, m := range r.Game.LegalMovesFrom(from) {
		v.Joinable = append(v.Joinable, m.A+m.B-from) // its other end
	}
	return v, err
}

func play(r *request) (*view, error) {
	move, err := triangles.ParseMove(r.query.Get("move"))
	if err != nil {
		return nil, err
	}
	if r.ComputerToMove() {
		return nil, errors.New("it is the computer's turn")
	}
	turn, rejection := r.Game.Play(move)
	v, err := r.view(render.Rejected(rejection))
	if rejection != nil {
		v.Error = move.String() + " " + r.language.Outcome(turn, rejection)
	}
	return v, err
}

func reply(r *request) (*view, error) {
	if !r.ComputerToMove() {
		return nil, errors.New("it is not the computer's turn")
	}
	if err := r.Reply(r.Context(), r.think); err != nil {
		return nil, err
	}
	return r.view()
}

func hint(r *request) (*view, error) {
	move, err := r.Hint(r.Context(), r.think)
	if err != nil {
		return nil, err
	}
	v, err := r.view(render.Hint(move))
	v.Hint = move.String()
	return v, err
}

func undo(r *request) (*view, error) {
	if !r.Undo() {
		return nil, errors.New("there is no line to take back")
	}
	return r.view()
}
