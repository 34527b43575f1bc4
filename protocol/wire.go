package protocol

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

// This file has the forms that go over the wire, for both of its ends.

const version = "1"

func parseEach[T any](texts []string, parse func(string) (T, error)) (items []T, err error) {
	for _, text := range texts {
		item, err := parse(text)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func formatStars(b *triangles.Board) string {
	var texts []string
	for _, p := range b.Points() {
		texts = append(texts, fmt.Sprintf("%d,%d", p.X, p.Y))
	}
	return strings.Join(texts, " ")
}

func parsePoint(text string) (triangles.Point, error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseInt(first, 10, 64)
	y, errY := strconv.ParseInt(second, 10, 64)
	if errX != nil || errY != nil {
		return triangles.Point{}, fmt.Errorf("%.50q is not a star: want two 64-bit integers, like 8,0", text)
	}
	return triangles.Point{X: x, Y: y}, nil
}

// A turnAndScores is how both a setup and a state begin, like "2 1:0".
type turnAndScores struct {
	toMove triangles.Player
	scores []int
}

func (s turnAndScores) String() string {
	return fmt.Sprintf("%d %s", s.toMove, phrase.Numbers(s.scores, ":"))
}

// parseTurnAndScores also returns the words that follow.
func parseTurnAndScores(text string, players int) (_ turnAndScores, rest []string, _ error) {
	if words := strings.Fields(text); len(words) >= 2 {
		toMove, errMover := strconv.Atoi(words[0])
		scores, errScores := parseEach(strings.Split(words[1], ":"), strconv.Atoi)
		if errMover == nil && errScores == nil && toMove >= 1 && toMove <= players && len(scores) == players {
			return turnAndScores{triangles.Player(toMove), scores}, words[2:], nil
		}
	}
	return turnAndScores{}, nil, fmt.Errorf("want who is to move, from 1 to %d, and then the scores, like %q", players, turnAndScores{1, make([]int, players)})
}

// A state is the answer to "state".
type state struct {
	turnAndScores
	result replay.Result
}

func (s state) String() string { return s.turnAndScores.String() + " " + s.result.String() }

func parseState(text string, players int) (state, error) {
	s, rest, err := parseTurnAndScores(text, players)
	if err != nil {
		return state{}, err
	}
	record, err := parseInRecord("players: %d\nmoves: AB (%s)\nresult: %s", players, phrase.Numbers(s.scores, ":"), strings.Join(rest, " "))
	if err != nil || record.Result.Resigned != 0 || int(record.Result.Winner) > players {
		return state{}, errors.New(`want "unfinished", "draw" or a winner like "Player 1 wins" after the scores`)
	}
	return state{s, *record.Result}, nil
}

// parseReason returns the reason to reject a line that starts an answer, or nil if none does.
func parseReason(answer string) error {
	if reason := triangles.ReasonFor(answer); reason != nil {
		return reason
	}
	answer = strings.Join(strings.Fields(phrase.Shorten(answer)), " ")
	for end, next := range answer + " " {
		if next < utf8.RuneSelf && unicode.IsLetter(next) { // no reason ends inside a word
			continue
		}
		for _, step := range []string{"moves: AB rejected: %s", "moves: AB %s"} {
			if record, err := parseInRecord(step, answer[:end]); err == nil && record.Steps[0].Outcome != nil && record.Steps[0].Outcome.Reason != nil {
				return record.Steps[0].Outcome.Reason
			}
		}
	}
	return nil
}

// parseInRecord reads some rows of a record, as an engine may spell its answers in any way that records do.
func parseInRecord(format string, args ...any) (*replay.Record, error) {
	return replay.Parse(strings.NewReader("stars: (0,0) (1,0) (0,1)\n" + fmt.Sprintf(format, args...)))
}

// parseClosed reads the answer to a line that was drawn.
func parseClosed(text string) ([]triangles.Triangle, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	return parseEach(words, func(word string) (triangles.Triangle, error) {
		var key triangles.TriangleKey
		if key.UnmarshalText([]byte(word)) != nil {
			return triangles.Triangle{}, fmt.Errorf("%.40q is not a triangle: name three stars, like A-B-C", word)
		}
		return triangles.Triangle(key), nil
	})
}

// excerpt makes text from outside short, and safe for a terminal or for one line.
func excerpt(text string) string { return phrase.Printable(phrase.Shorten(text)) }
