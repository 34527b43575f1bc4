package web

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

// A request is a game and what is asked of it. The game comes as a record in the
// body, byte for byte, so no coordinate ever becomes a JavaScript number.
type request struct {
	ctx      context.Context
	server   *server
	session  *session.Session
	query    url.Values
	language render.Language
	seed     uint64
	hinted   *triangles.Move // a line to go on showing
	unseated bool            // the record was to say who plays, and does not
}

type (
	// A loader gets the game that a request is about.
	loader func(r *request, body []byte) (*session.Session, error)
	// An action does one thing to it, and returns what to send as JSON.
	action func(r *request) (any, error)
)

// readQuery reads the parameters that every route takes.
func (r *request) readQuery(query string) (err error) {
	r.query, err = url.ParseQuery(query)
	if err != nil {
		return err
	}
	if err := r.language.UnmarshalText([]byte(r.get("lang", "en"))); err != nil {
		return err
	}
	r.seed, err = strconv.ParseUint(r.get("seed", "0"), 10, 64)
	if err != nil {
		return r.invalid("seed", "a whole number from 0")
	}
	if text := r.query.Get("hint"); text != "" {
		move, err := triangles.ParseMove(text)
		if err != nil {
			return r.invalid("hint", "a line, like A-B")
		}
		r.hinted = &move
	}
	return nil
}

func (r *request) get(name, otherwise string) string {
	return cmp.Or(r.query.Get(name), otherwise)
}

func (r *request) invalid(name, want string) error {
	return fmt.Errorf("%s is %.40q: want %s", name, r.query.Get(name), want)
}

// sit gives out the seats. Only with "people" are the record's names read or written.
func (r *request) sit() error {
	seats := session.Seats{Level: r.get("level", "medium")}
	switch people := r.query.Get("people"); people {
	case "":
		seat, err := strconv.Atoi(r.get("seat", "1"))
		if err != nil {
			return r.invalid("seat", "a player's number")
		}
		seats.People = []triangles.Player{triangles.Player(seat)}
		return r.session.Sit(seats, r.seed)
	case "record":
		if err := r.session.Sit(seats, r.seed); err != nil {
			return err
		}
		stated, ok := r.session.StatedSeats()
		if !ok {
			r.unseated = r.session.Seats().Level != session.Human
			stated = session.Seats{Level: session.Human}
		}
		stated.Level = cmp.Or(stated.Level, "medium")
		return r.session.Sit(stated, r.seed)
	default:
		for number := range strings.SplitSeq(people, ",") {
			seat, err := strconv.Atoi(number)
			if err != nil || len(seats.People) == triangles.MaxPlayers {
				return r.invalid("people", `players' numbers, like 1,3, or "record"`)
			}
			seats.People = append(seats.People, triangles.Player(seat))
		}
		if err := r.session.Sit(seats, r.seed); err != nil {
			return err
		}
		r.session.StateSeats()
		return nil
	}
}
