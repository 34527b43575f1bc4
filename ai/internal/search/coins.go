package search

import "math/bits"

// A coin is a lone move that passes the turn and changes nothing else. Without the
// extra move, coin i is a line that closes i triangles. With it, coin i is a line
// that gives i points away. Most small regions act just like a few coins.
//
// Two equal coins cancel. Either player can follow their best strategy for the
// rest and answer one coin with the other; if the rest runs out first, each gets
// one coin anyway. Of unequal coins only the best need be tried, since changing
// one coin's worth changes a position's value by no more than that.

// A coinSet is a set of coins: bit i stands for coin i.
type coinSet uint8

const coins = 8

// A form is what simple regions act like.
type form struct {
	bonus int8 // to the player who moves last in the game; see simple.go
	coins coinSet
}

func (f form) plus(g form) form { return form{f.bonus + g.bonus, f.coins ^ g.coins} }

// swing returns the points in all the coins together.
func (c coinSet) swing() int64 {
	return int64(bits.OnesCount8(uint8(c&0b10101010)) + 2*bits.OnesCount8(uint8(c&0b11001100)) + 4*bits.OnesCount8(uint8(c&0b11110000)))
}

// odd is 1 if there is an odd number of coins, and else 0.
func (c coinSet) odd() int { return bits.OnesCount8(uint8(c)) & 1 }

func (c coinSet) least() int { return bits.TrailingZeros8(uint8(c)) }

// reach bounds what an even number of coins can change in a position's value: it
// is what it takes to make each two of them equal.
func (c coinSet) reach() (points int64) {
	for sign := int64(-1); c != 0; c, sign = c&(c-1), -sign {
		points += sign * int64(c.least())
	}
	return points
}

// A coinMoves holds the move that takes each coin.
type coinMoves struct {
	moves      [coins]move
	takesLeast bool
}

func newCoinMoves(m mode) (t coinMoves) {
	worth := m.worth
	if m.chains {
		worth = -1
	}
	for i := range t.moves {
		t.moves[i] = move{gain: worth * int64(i), form: form{coins: 1 << i}, flags: followed}
	}
	t.takesLeast = worth < 0
	return t
}

// best returns the move that takes the best coin of a coinSet that is not empty.
func (t *coinMoves) best(c coinSet) *move {
	if t.takesLeast {
		return &t.moves[c.least()%coins]
	}
	return &t.moves[uint(bits.Len8(uint8(c))-1)%coins]
}
