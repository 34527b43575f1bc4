package protocol_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
)

func ExampleServe() {
	commands := "stars 0,0 8,0 4,6\nplay A-B\nplay B-C\nchoose 100\nplay A-C\nstate\n"
	if err := protocol.Serve(context.Background(), strings.NewReader(commands), os.Stdout, ai.Medium(1)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// =
	// =
	// =
	// = A-C
	// = A-B-C
	// = 2 1:0 Player 1 wins
}

func ExampleStart() {
	client, err := protocol.Start(context.Background(), []string{"python3", "my_engine.py"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(replay.CheckEngine(client.NewGame))
	_ = client.Close()
}
