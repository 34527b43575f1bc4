package match

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
)

// Human is the level at which people have every seat.
const Human = "human"

// Seats say who plays: people in some, and the computer at a level in all others.
type Seats struct {
	People []triangles.Player
	Level  string
}

// Sit gives out the seats. Until then, people have them all.
func (m *Match) Sit(s Seats, seed uint64) (err error) {
	for _, p := range s.People {
		if players := m.Game.Rules().PlayerCount(); p < 1 || int(p) > players {
			return fmt.Errorf("no seat %d: want 1 to %d", p, players)
		}
	}
	s.Level = strings.ToLower(s.Level)
	m.seats, m.computer = s, nil
	if s.Level != Human {
		if m.computer, err = Level(s.Level, seed); err != nil {
			return fmt.Errorf("%w, or human", err)
		}
	}
	return nil
}

// Seats returns what [Match.Sit] was given.
func (m *Match) Seats() Seats { return m.seats }

// IsComputer reports whether the computer plays for p.
func (m *Match) IsComputer(p triangles.Player) bool {
	return m.computer != nil && !slices.Contains(m.seats.People, p)
}

// A record keeps who is the computer in that player's name.
var computerName = regexp.MustCompile(`(?i)^(?:computer|电脑)(?: \((easy|medium|hard|[1-9]|10)\))?$`)

// IsComputerName reports whether a name in a record stands for the computer.
func IsComputerName(name string) bool { return computerName.MatchString(name) }

// StatedSeats returns the seats as the record's names have them, if those give some to
// the computer and leave some to people. The level is "" if no name has one.
func (m *Match) StatedSeats() (s Seats, stated bool) {
	for i, name := range m.record.Names {
		if found := computerName.FindStringSubmatch(name); found != nil {
			s.Level, stated = cmp.Or(s.Level, strings.ToLower(found[1])), true
		} else {
			s.People = append(s.People, triangles.Player(i+1))
		}
	}
	return s, stated && s.People != nil
}

// StateSeats makes the record's names tell who is the computer. It never replaces a
// person's name: if the computer plays for someone who has one, the record does not tell.
// Nor does it change what a record tells of a finished game.
func (m *Match) StateSeats() {
	if m.Over() && slices.ContainsFunc(m.record.Names, IsComputerName) {
		return
	}
	names, canTell := make([]string, m.Game.Rules().PlayerCount()), true
	for i := range names {
		names[i] = m.Name(triangles.Player(i + 1))
		canTell = canTell && (names[i] == "" || !m.IsComputer(triangles.Player(i+1)))
	}
	for i := range names {
		if canTell && m.IsComputer(triangles.Player(i+1)) {
			names[i] = "Computer (" + m.seats.Level + ")"
		}
	}
	m.record.Names = names
}

// Name returns the name that the record gives a person, or "".
func (m *Match) Name(p triangles.Player) string {
	if int(p) > len(m.record.Names) || IsComputerName(m.record.Names[p-1]) {
		return ""
	}
	return m.record.Names[p-1]
}

// isYou reports whether p is the one person at the table.
func (m *Match) isYou(p triangles.Player) bool {
	return m.computer != nil && slices.Equal(m.seats.People, []triangles.Player{p})
}
