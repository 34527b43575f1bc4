package protocol

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/protocol/internal/lines"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// Serve is this library as an engine: it answers the commands from in, under any
// variant, with player to choose its lines. With a nil player it refuses "choose".
// A bad command is refused, and changes nothing.
//
// It returns nil after "quit" or at the end of the input, and otherwise the error of
// in, out or ctx. When ctx ends it returns even if a read, a write or the player is
// stuck; that call is left to run, and no other follows.
func Serve(ctx context.Context, in io.Reader, out io.Writer, player ai.Strategy) error {
	if in == nil || out == nil {
		return errors.New("protocol: the reader or the writer is nil")
	}
	done := make(chan error, 1)
	go func() { done <- (&server{player: player}).serve(ctx, in, out) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done: // so a write that is not stuck has ended
		return err
	case <-time.After(50 * time.Millisecond):
		return ctx.Err()
	}
}

type server struct {
	player ai.Strategy
	rules  triangles.Rules // for the next game
	game   *triangles.Game // nil before the first
}

func (s *server) serve(ctx context.Context, in io.Reader, out io.Writer) error {
	var splitter lines.Splitter
	for buffer := make([]byte, 4096); ctx.Err() == nil; {
		n, readErr := in.Read(buffer)
		commands := splitter.Split(buffer[:n])
		if errors.Is(readErr, io.EOF) {
			commands = append(commands, splitter.Split([]byte{'\n'})...)
		}
		for _, command := range commands {
			if strings.EqualFold(strings.TrimSpace(command.Text), "quit") && !command.TooLong {
				return nil
			}
			answer := s.answer(ctx, command)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if _, err := io.WriteString(out, answer+"\n"); err != nil {
				return fmt.Errorf("protocol: %w", err)
			}
		}
		if errors.Is(readErr, io.EOF) {
			return ctx.Err()
		} else if readErr != nil {
			return fmt.Errorf("protocol: %w", readErr)
		}
	}
	return ctx.Err()
}

func (s *server) answer(ctx context.Context, command lines.Line) string {
	if command.TooLong {
		return "? a command may have at most 1 MiB"
	}
	text := strings.TrimSpace(command.Text)
	argument := strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })
	answer, err := s.do(ctx, strings.ToLower(strings.TrimSuffix(text, argument)), strings.TrimSpace(argument))
	if err != nil {
		return "? " + excerpt(explain.Rejection(err).Error())
	}
	return strings.TrimSpace("= " + answer)
}

func (s *server) do(ctx context.Context, verb, argument string) (answer string, err error) {
	switch verb {
	case "hello":
		if argument != version {
			return "", errors.New("this engine speaks version " + version)
		}
		return "triangles", nil
	case "rules":
		return "", s.setRules(argument)
	case "stars":
		return "", s.start(argument)
	case "quit":
		return "", errors.New("quit takes nothing after it")
	}
	inGame := map[string]func(string) (string, error){
		"setup": s.setup, "play": s.play, "state": s.state,
		"choose": func(argument string) (string, error) { return s.choose(ctx, argument) },
	}[verb]
	switch {
	case inGame == nil:
		return "", fmt.Errorf("unknown command %.40q: want hello, rules, stars, setup, play, state, choose or quit", verb)
	case s.game == nil:
		return "", errors.New("no game: start one with stars")
	}
	return inGame(argument)
}

func (s *server) setRules(text string) error {
	if text == "" {
		return errors.New(`want some words after rules, or "standard"`)
	}
	rules, err := variant.Parse(text)
	if err == nil {
		s.rules = rules
	}
	return err
}

func (s *server) start(text string) error {
	points, err := parseEach(strings.Fields(text), parsePoint)
	if err != nil {
		return err
	}
	board, err := triangles.NewBoard(points...)
	if err != nil {
		return err
	}
	return s.adopt(triangles.NewGame(board, s.rules))
}

func (s *server) adopt(g *triangles.Game, err error) error {
	if err == nil {
		s.game = g
	}
	return err
}

func (s *server) setup(text string) (string, error) {
	if s.game.Len() > 0 {
		return "", errors.New("setup comes before the first line of a game")
	}
	start, rest, err := parseTurnAndScores(text, s.game.Rules().PlayerCount())
	if err != nil {
		return "", err
	}
	drawn, err := parseEach(rest, triangles.ParseMove)
	if err != nil {
		return "", err
	}
	setup := triangles.Setup{Lines: drawn, Scores: start.scores, ToMove: start.toMove}
	return "", s.adopt(triangles.NewGameFrom(s.game.Board(), s.game.Rules(), setup))
}

func (s *server) play(text string) (string, error) {
	m, err := triangles.ParseMove(text)
	if err != nil {
		return "", err
	}
	turn, err := s.game.Play(m)
	if reason := triangles.ReasonWords(err); reason != "" {
		return "", errors.New(reason)
	}
	return phrase.Items(turn.Closed, " "), err
}

func (s *server) state(text string) (string, error) {
	if text != "" {
		return "", errors.New("state takes nothing after it")
	}
	winner, _ := s.game.Winner()
	return state{turnAndScores{s.game.ToMove(), s.game.Scores()}, replay.Result{Over: s.game.Over(), Winner: winner}}.String(), nil
}

func (s *server) choose(ctx context.Context, text string) (_ string, err error) {
	milliseconds, err := strconv.ParseUint(text, 10, 64)
	switch {
	case err != nil:
		return "", fmt.Errorf("%.40q is not a number of milliseconds", text)
	case s.player == nil:
		return "", errors.New("this engine does not choose")
	case s.game.Over():
		return "", triangles.ErrGameOver
	}
	defer func() {
		if p := recover(); p != nil { // it is not the caller's goroutine, so nobody else can
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	limit := time.Duration(min(milliseconds, math.MaxInt32)) * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, limit-min(limit/10, 20*time.Millisecond)) // the rest is for the answer
	defer cancel()
	m, err := s.player.Choose(ctx, s.game.Clone())
	if err != nil {
		return "", err
	}
	return m.String(), s.game.Check(m)
}
