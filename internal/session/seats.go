package session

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
func (s *Session) Sit(seats Seats, seed uint64) (err error) {
	for _, p := range seats.People {
		if players := s.Game.Rules().PlayerCount(); p < 1 || int(p) > players {
			return fmt.Errorf("no seat %d: want 1 to %d", p, players)
		}
	}
	seats.Level = strings.ToLower(seats.Level)
	s.seats, s.computer = seats, nil
	if seats.Level != Human {
		s.computer, err = Level(seats.Level, seed)
		if err != nil {
			return fmt.Errorf("%w, or human", err)
		}
	}
	return nil
}

// Seats returns what [Session.Sit] was given.
func (s *Session) Seats() Seats { return s.seats }

// IsComputer reports whether the computer plays for p.
func (s *Session) IsComputer(p triangles.Player) bool {
	return s.computer != nil && !slices.Contains(s.seats.People, p)
}

// A record keeps who is the computer in that player's name.
var computerName = regexp.MustCompile(`(?i)^(?:computer|电脑)(?: \((easy|medium|hard|[1-9]|10)\))?$`)

// IsComputerName reports whether a name in a record stands for the computer.
func IsComputerName(name string) bool { return computerName.MatchString(name) }

// StatedSeats returns the seats as the record's names have them, if those give some to
// the computer and leave some to people. The level is "" if no name has one.
func (s *Session) StatedSeats() (seats Seats, stated bool) {
	for i, name := range s.record.Names {
		if found := computerName.FindStringSubmatch(name); found != nil {
			seats.Level, stated = cmp.Or(seats.Level, strings.ToLower(found[1])), true
		} else {
			seats.People = append(seats.People, triangles.Player(i+1))
		}
	}
	return seats, stated && seats.People != nil
}

// StateSeats makes the record's names tell who is the computer. It never replaces a
// person's name: if the computer plays for someone who has one, the record does not tell.
// Nor does it change what a record tells of a finished game.
func (s *Session) StateSeats() {
	if s.Over() && slices.ContainsFunc(s.record.Names, IsComputerName) {
		return
	}
	names, canTell := make([]string, s.Game.Rules().PlayerCount()), true
	for i := range names {
		names[i] = s.Name(triangles.Player(i + 1))
		canTell = canTell && (names[i] == "" || !s.IsComputer(triangles.Player(i+1)))
	}
	for i := range names {
		if canTell && s.IsComputer(triangles.Player(i+1)) {
			names[i] = "Computer (" + s.seats.Level + ")"
		}
	}
	s.record.Names = names
}

// Name returns the name that the record gives a person, or "".
func (s *Session) Name(p triangles.Player) string {
	if int(p) > len(s.record.Names) || IsComputerName(s.record.Names[p-1]) {
		return ""
	}
	return s.record.Names[p-1]
}

// isYou reports whether p is the one person who plays.
func (s *Session) isYou(p triangles.Player) bool {
	return s.computer != nil && slices.Equal(s.seats.People, []triangles.Player{p})
}
