package render_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func ExampleSVG() {
	square, err := replay.Run(replay.Walkthroughs()[1])
	if err != nil {
		log.Fatal(err)
	}
	_, rejection := square.Game.Play(triangles.Join(1, 3))

	var svg strings.Builder
	if err := render.SVG(&svg, square.Game, render.Title("B & D"), render.Rejected(rejection)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(svg.String(), "\n")[1])
	// Output: <title>B &amp; D</title>
}

func ExampleText() {
	square, err := replay.Run(replay.Walkthroughs()[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Text(os.Stdout, square.Game, render.Title("A square"), render.Size(40, 6)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// A square
	//
	//    A ⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤ B
	//    ⡏⠙⠳⢦⣄⡀              ⡇
	//    ⡇   ⠈⠙⠳⢦⣄⡀   1      ⡇
	//    ⡇     1 ⠈⠙⠳⢦⣄⡀      ⡇
	//    ⡇           ⠈⠙⠳⢦⣄⡀  ⡇
	//    D ⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠤⠬⠽⠷ C
	//
	// Player 1: A-C, closes 2 triangles
	// Player 1: 2   Player 2: 0
	// Game over: Player 1 wins, 2 to 0.
}

func ExampleHTML() {
	var replays []*replay.Replay
	for _, record := range replay.Walkthroughs() {
		played, err := replay.Run(record)
		if err != nil {
			log.Fatal(err)
		}
		replays = append(replays, played)
	}
	var page strings.Builder
	if err := render.HTML(&page, replays, render.Title("Seven games")); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(page.String(), "<table>"), "tables")
	// Output: 7 tables
}

func ExampleLanguage() {
	full, err := replay.Run(replay.Walkthroughs()[5])
	if err != nil {
		log.Fatal(err)
	}
	last := full.Verdicts[len(full.Verdicts)-1]
	for _, l := range []render.Language{render.English, render.Chinese} {
		fmt.Println(l.Player(last.Turn.Player), last.Turn.Move, l.Outcome(last.Turn, last.Err))
		fmt.Println(l.Status(full.Game))
	}
	// Output:
	// Player 2 C-E closes 2 triangles
	// Game over: Player 2 wins, 6 to 3.
	// 玩家2 C-E 封闭2个三角形
	// 游戏结束：玩家2获胜，6比3。
}
