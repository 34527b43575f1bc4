package preset

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/triangles/triangles/ai"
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
