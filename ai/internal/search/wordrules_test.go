package search

import "testing"

func TestThePlainKeyHoldsBothPlayersNeeds(t *testing.T) {
	model := &wordModel{copies: 1}
	for mover := range 2 {
		seen := map[key][2]int64{}
		for n := range int64(25) {
			needs := [2]int64{n / 5, n % 5}
			k := model.key(&plainPosition{region: region{open: firstLines(3)}, lines: 3, mover: mover, needs: needs})
			if other, found := seen[k]; found {
				t.Errorf("with player %d to move, the needs %v and %v share a key", mover, needs, other)
			}
			seen[k] = needs
		}
	}
}
