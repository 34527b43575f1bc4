package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// Records that the library wrote can simply be joined, and ParseAll reads any number
// back in constant memory.
func Example_storeAsText() {
	var file bytes.Buffer // or an *os.File, opened to append
	for _, stars := range []int{3, 4} {
		board, _ := triangles.Ring(stars)
		game, _ := triangles.NewGame(board, triangles.Rules{})
		for !game.Over() {
			_, _ = game.Play(game.LegalMoves()[0])
		}
		record := replay.FromGame(game)
		record.Names = []string{"North", "South"}
		if _, err := record.WriteTo(&file); err != nil {
			log.Fatal(err)
		}
	}

	for record, err := range replay.ParseAll(&file) {
		if err != nil {
			log.Fatal(err)
		}
		played, err := replay.Run(record)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(record.Names, played.Game.Scores())
	}
	// Output:
	// [North South] [1 0]
	// [North South] [1 1]
}

// For a database or an API, use a record's JSON. To go on with a saved game, run it,
// play, and save what WithGame returns.
func Example_storeAsJSON() {
	type save struct {
		Level  string
		Record *replay.Record
	}
	data, err := json.Marshal(save{"hard", replay.Walkthroughs()[4]})
	if err != nil {
		log.Fatal(err)
	}

	var loaded save
	if err := json.Unmarshal(data, &loaded); err != nil {
		log.Fatal(err)
	}
	played, err := replay.Run(loaded.Record)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := played.Game.Play(triangles.Join(2, 3)); err != nil {
		log.Fatal(err)
	}
	loaded.Record = loaded.Record.WithGame(played.Game) // keeps the title, names and comments
	fmt.Println(loaded.Level, loaded.Record.Title, loaded.Record.Steps[4])
	// Output: hard The extra move Player 2: C-D, closes 1 triangle (1:1)
}
