package preset

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/phrase"
)

// Levels lists what [Level] takes.
const Levels = "easy, medium, hard, or 1 to 10"

// Level returns the computer player with a name or a number. The options are for "hard" alone.
func Level(name string, seed uint64, options ...ai.Option) (ai.Strategy, error) {
	switch n, _ := strconv.Atoi(name); {
	case strings.EqualFold(name, "easy"):
		return ai.Easy(seed), nil
	case strings.EqualFold(name, "medium"):
		return ai.Medium(seed), nil
	case strings.EqualFold(name, "hard"):
		return ai.Hard(seed, options...), nil
	case name == strconv.Itoa(n) && 1 <= n && n <= 10:
		return ai.Level(n, seed), nil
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
