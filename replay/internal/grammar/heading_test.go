package grammar

import "testing"

func TestIsHeading(t *testing.T) {
	for want, rows := range map[bool][]string{
		true: {
			"Tuesday's game", "第一个三角形", "Results so far", "The rules of play",
			"Game 3: a rematch", "Game 3 at 10:30", "A-Z of triangles", "X-ray", "Player 12 a-b",
		},
		false: {
			"2024", "a\x1bb",
			"1. title: x", "2 more moves : x", "Triangles: a game", "3 players too: yes", "2nd level:5", // a key
			"A-B", "1. a - b, no triangle", "Player 1 A-B", "玩家1 A-B", "A-B C-D and so on", // a step
			"A 0 8", "A(0,8) B(5,0)", "10,2O", "O,O", // a star
		},
	} {
		for _, row := range rows {
			if isHeading(row) != want {
				t.Errorf("isHeading(%q) is not %v", row, want)
			}
		}
	}
}
