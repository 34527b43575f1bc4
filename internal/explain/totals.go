package explain

import "github.com/triangles/triangles/internal/phrase"

// Compared tells how much of one record or of several a check went through.
func Compared(compared, steps int) phrase.Phrase {
	return phrase.New("%[1]d of %[2]d steps compared", "%[2]d步中比较了%[1]d步", compared, steps)
}
