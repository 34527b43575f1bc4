package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// NameKey returns the key for a player's name, such as "player 1".
func NameKey(p triangles.Player) string { return lower(p.String()) }

// namedPlayer returns the player of a normalized row like "player 1: Ann".
func namedPlayer(row string) (_ triangles.Player, ok bool) {
	name, _, hasColon := strings.Cut(row, ":")
	name = lower(strings.Trim(name, " -*"))
	if !hasColon || !startsWith(name, "p", "玩家") {
		return 0, false
	}
	s := newScanner(strings.NewReplacer("-", " ", "_", " ").Replace(name))
	if !s.skip(tokenPlayer) {
		return 0, false
	}
	n := s.count("")
	return triangles.Player(n), s.err == nil && s.at(tokenEnd)
}

// takesName reports whether a row like "player 1: Ann" gives a name here. After
// the stars, "player 1: AB" is more likely a step that lacks "moves:".
func (p *parser) takesName(row string) bool {
	amongSteps := p.keyLines[KeyMoves] != 0 && p.closedAt == 0
	return p.keyLines[KeyStars] == 0 || !amongSteps && !isSteps(row, len(p.stars.byName))
}

func (p *parser) parseName(player triangles.Player, value string) error {
	if player < 1 || player > triangles.MaxPlayers {
		return errNoPlayer(player)
	}
	p.names[player-1] = p.text(value)
	return p.noteKey(NameKey(player))
}

// settleNames gives the record a name for every player, if it has one for any.
func (p *parser) settleNames() error {
	count := p.record.Rules.PlayerCount()
	for i, name := range p.names[count:] {
		if player := triangles.Player(count + i + 1); name != "" {
			p.line = p.keyLines[NameKey(player)]
			return p.errNotInGame(player, "is named "+phrase.Quote(name))
		}
	}
	if p.names != [triangles.MaxPlayers]string{} {
		p.record.Names = slices.Clone(p.names[:count])
	}
	return nil
}

func errNoPlayer(p triangles.Player) error {
	return fmt.Errorf("there is no %v: players are numbered from 1 to at most %d", p, triangles.MaxPlayers)
}

func (p *parser) errNotInGame(player triangles.Player, claim string) error {
	return fmt.Errorf(`%v %s, but the game has %d players: "players:" sets how many`, player, claim, p.record.Rules.PlayerCount())
}
