// Customrules takes a rule that no word has, in rules.go, through all that a designer
// does with one: it checks what the rule changes, plays a match to see if it is fair, and
// saves a game and opens it again. Copy this folder into your own module to start from.
//
// Usage:
//
//	customrules                      # the check, the match and the record
//	customrules -web 127.0.0.1:8080  # let people play it in a browser
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/web"
)

func main() {
	log.SetFlags(0)
	address := flag.String("web", "", "serve the game to browsers at this `address`, like 127.0.0.1:8080")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if *address != "" {
		log.Fatal(serve(*address))
	}
	var report bytes.Buffer
	if err := run(&report); err != nil {
		log.Fatal(err)
	}
	if _, err := report.WriteTo(os.Stdout); err != nil {
		log.Fatal("cannot write to standard output: ", errors.Unwrap(err))
	}
}

func run(w io.Writer) error {
	summary, err := replay.Comparison{Rules: &rules}.Run()
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "== Where %q departs from the standard game ==\n%v\n\n", rules.Name, summary)

	// Two equal players, so that any lead is the seat's.
	var last *triangles.Game
	result, err := arena.Match{
		Players: []ai.Strategy{ai.Medium(1), ai.Medium(2)},
		Rules:   rules,
		Boards:  100,
		Board:   func(i int) (*triangles.Board, error) { return triangles.Scatter(7, uint64(i)) },
		OnGame:  func(g arena.Game) error { last = g.Final; return nil },
	}.Play(context.Background())
	if err != nil {
		return err
	}
	first := result.Seats[0]
	fmt.Fprintf(w, "== Is it fair? ==\nIn %d games, Player 1 led by %v.\n", result.Games, first.Margin)
	fmt.Fprintf(w, "On boards with an odd number of lines it was %v, and on the others %v.\n", first.OnOdd, first.OnEven)
	fmt.Fprint(w, "Fair rules have 0 in all three intervals.\n\n")

	played, err := saveAndOpen(last)
	if err != nil {
		return err
	}
	fmt.Fprintln(w, "== The last of those games, saved and opened again ==")
	_, err = played.Record.WriteTo(w)
	return err
}

func saveAndOpen(game *triangles.Game) (*replay.Replay, error) {
	file, err := os.CreateTemp("", "game-*.txt")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name()) //nolint:errcheck // It is only a temporary file.
	_, err = replay.FromGame(game).WriteTo(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}

	text, err := os.ReadFile(file.Name())
	if err != nil {
		return nil, err
	}
	record, err := replay.Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return replay.RunWith(record, rules) // a record has only the name of the hooks
}

func serve(address string) error {
	game, err := web.Handler(web.Config{Rules: rules, Description: description})
	if err != nil {
		return err
	}
	http.Handle("/games/triangles/", http.StripPrefix("/games/triangles", game))
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	fmt.Printf("Triangles is at http://%s/games/triangles/\n", listener.Addr())
	return http.Serve(listener, nil)
}
