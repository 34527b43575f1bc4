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
			"Extra_move on", "> lowest wins", "Result", "1. title: x", "2 more moves : x", // a known key
			"Triangles: a game", "3 players too: yes", "Level 2: 5", "2nd level:5", // an unknown key
			"A-B", "1. a - b, no triangle", "Player 1 A-B", "玩家1 A-B", "A-B C-D and so on", // a step
			"A 0 8", "A(0,8) B(5,0)", // a star
		},
	} {
		for _, row := range rows {
			if isHeading(row) != want {
				t.Errorf("isHeading(%q) is not %v", row, want)
			}
		}
	}
}

func TestSpokenRules(t *testing.T) {
	for want, texts := range map[string][]string{
		KeyExtraMove:  {"with extra moves", "bonus_turn", "score and go again", "开启再走一步", "piano extra move"},
		KeyLowestWins: {"lowest score wins", "fewest points to win", "misère"},
		KeyPlayers:    {"3 players", "a four-player game", "8players"},
		"": {
			"no extra move", "without the bonus turn", "without an extra move", "未开启再走一步", "extra time",
			"wins at least", "the lowest winner", "least twins", "2 players", "13 players", "three playerless games",
		},
	} {
		for _, text := range texts {
			spoken := spokenRules(text)
			for _, key := range keys {
				if spoken[key] != (key == want) {
					t.Errorf("%q speaks of %s: %v", text, key, spoken[key])
				}
			}
		}
	}
}
