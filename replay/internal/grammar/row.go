package grammar

import (
	"strings"

	"github.com/triangles/triangles"
)

// A Row is the kind of a line, which is enough to tell where in a file of
// several records one ends and the next begins.
type Row struct {
	Blank  bool   // it says nothing
	Equals int    // how many "=" it has, if it has nothing else
	Key    string // in its clean form; "" if it has none
	Bare   bool   // the key has no value on its line

	text string // normalized
}

// KeyRemark is the Key of a row that starts with a comment, which may join a record's note.
const KeyRemark = "{"

// Classify returns the row that a line is.
func Classify(line string) Row {
	row := Row{text: normalize(line)}
	row.Blank = isDecoration(row.text)
	if row.Blank {
		// Normalizing has made colons of them.
		if strings.Trim(row.text, ":") == "" && strings.IndexAny(strings.TrimFunc(line, isBlank), "=＝") == 0 {
			row.Equals = len(row.text)
		}
	} else if key, value, ok := cutKey(line, row.text); ok {
		row.Key, row.Bare = key, isDecoration(normalize(value))
	} else if player, ok := namedPlayer(row.text); ok && 0 < player && player <= triangles.MaxPlayers {
		row.Key = NameKey(player)
	} else if isUnfinishedCaption(row.text) {
		row.Key = keyUnfinished
	} else if strings.HasPrefix(row.text, "{") && isRemark(line, 0) {
		row.Key = KeyRemark
	}
	return row
}

// IsResult reports whether the row states the result, or has the key for it.
func (r Row) IsResult() bool {
	return r.Key == KeyResult || r.Key == KeyCaption || r.Key == keyUnfinished
}

// IsHeader reports whether the row has a key that a written record may start with.
func (r Row) IsHeader() bool {
	return r.Key == KeyTitle || r.Key == KeyDate || r.Key == KeyNote || r.Key == KeyExtraMove
}

// IsSetup reports whether the row has a key of the position to start from.
func (r Row) IsSetup() bool { return r.Key == KeyDrawn || r.Key == KeyScores || r.Key == KeyToMove }

// IsName reports whether the row has the key for a player's name.
func (r Row) IsName() bool { return strings.HasPrefix(r.Key, "player ") }

// IsDashedStep reports whether the row starts as a step like "Player 1: A-B" does.
func (r Row) IsDashedStep() bool { return likeStep(lower(r.text)) }

// IsHeading reports whether the row would be passed over at the top of a record.
func (r Row) IsHeading() bool { return r.Key == "" && isHeading(r.text) }

// IsBody reports whether the row reads as stars, as steps, or as what is pasted with steps.
func (r Row) IsBody() bool {
	letters := strings.HasPrefix(r.text, "ABC") && !strings.Contains(r.text, " ") // of a picture
	return letters || isStars(r.text) || isSteps(r.text, oneLetterStars) || listHead.MatchString(r.text) || isLabel(r.text)
}
