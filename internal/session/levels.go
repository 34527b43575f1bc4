package session

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/phrase"
)

// Levels lists what [Level] takes.
const Levels = "easy, medium, hard, or 1 to 10"

// LevelCount is the number of the highest level.
const LevelCount = 10

// Level returns the computer player with a name or a number. The options are for "hard" alone.
func Level(name string, seed uint64, options ...ai.Option) (ai.Strategy, error) {
	if strings.EqualFold(name, "hard") {
		return ai.Hard(seed, options...), nil
	}
	for number := 1; number <= LevelCount; number++ {
		if known, _ := LevelName(number); strings.EqualFold(name, known) || name == strconv.Itoa(number) {
			return ai.Level(number, seed), nil
		}
	}
	return nil, fmt.Errorf("unknown level %.40q: want %s", name, Levels)
}

// LevelName returns the name that [Level] takes for a number, and the title to show for it.
// Three levels have a name that is not their number.
func LevelName(number int) (name string, title phrase.Phrase) {
	switch number {
	case 3:
		return "easy", phrase.New("Easy", "简单")
	case 7:
		return "medium", phrase.New("Medium", "中等")
	case 10:
		return "hard", phrase.New("Hard", "困难")
	}
	return strconv.Itoa(number), phrase.New("Level %d", "%d级", number)
}
