package replay_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/triangles/triangles/replay"
)

// outline sums up a stream: a title and the number of steps for each record, and
// the line of each syntax error.
func outline(r io.Reader) string {
	var parts []string
	for record, err := range replay.ParseAll(r) {
		syntax, ok := errors.AsType[*replay.SyntaxError](err)
		switch {
		case err == nil:
			parts = append(parts, fmt.Sprintf("%s/%d", record.Title, len(record.Steps)))
		case !ok:
			parts = append(parts, err.Error())
		case errors.Is(err, replay.ErrTooLarge):
			parts = append(parts, fmt.Sprint("large@", syntax.Line))
		case strings.Contains(err.Error(), `add a row "==="`):
			parts = append(parts, fmt.Sprint("doubt@", syntax.Line))
		default:
			parts = append(parts, fmt.Sprint("bad@", syntax.Line))
		}
	}
	return strings.Join(parts, " ")
}

func TestWhereARecordEnds(t *testing.T) {
	// "S" is a row of stars, "M" one step, "R" a result, and "/" a line end.
	expand := strings.NewReplacer("S", strings.TrimSpace(square), "M", "moves: AB", "R", "result: unfinished", "/", "\n")
	for text, want := range map[string]string{
		"":                                       "",
		"/# nothing/===/":                        "",
		"S/M":                                    "/1",
		"===/S/M/===/===/S/ === # end":           "/1 /0",
		"S/M/title: a/===/title: b/S":            "a/1 b/0",
		"S/M/R/title: b/S/M/R/title: c":          "/1 b/1 bad@8",
		"S/M/R/title: a":                         "a/1",
		"S/M/result:/unfinished/title: b/S":      "/1 b/0",
		"S/M/Player 2 to move./title: b/S":       "/1 b/0",
		"S/M/S/M":                                "/1 /1",
		"title: a/S/M/title: b/note: x/S":        "a/1 b/0",
		"title: a/R/S/M/title: b/R/S/M":          "a/1 b/1",
		"S/R/M/BC/S":                             "/2 /0",
		"S/moves:/R/AB/BC/title: b/S":            "/2 b/0",
		"S/M/title: a/BC/S":                      "a/2 /0",
		"S/drawn:/AB/S/drawn: BC":                "/0 /0",
		"S/M/R/player 1: Al/S":                   "/1 /0",
		"S/M/R/drawn:/AB/S":                      "/1 /0",
		"S/M/R/Player 2: B-C/S":                  "bad@4 /0",
		"S/M/游戏结束:平局/ABCD/title: b/S":            "/1 b/0",
		"Game 1/===/S/M/R/Game 2/======/S":       "/1 /0",
		"S/M/title: a/======/title: b/S":         "a/1 b/0",
		"title: a/======/S/======/M/======/R":    "a/1",
		"S/M/\ufefftitle: b/S":                   "/1 b/0",
		"```/S/M/R/```/# Two/```/title: b/S/```": "/1 b/0",

		"S/M/title: b/S/M/===/S":                      "doubt@3 /0",
		"S/M/extra-move: on/S/M/R/S":                  "doubt@3 /0",
		"S/M/player 1: Ann/S":                         "doubt@3",
		"extra-move: on/S/M/note: x/extra-move: on/S": "doubt@4",

		"S/drawn: AB//variant: area/player 2: bo/S/M":                        "doubt@4",
		"S/M//variant: area/player 2: ad/S":                                  "doubt@4",
		"S/M/player 2: ad/S":                                                 "doubt@3",
		"S/drawn: AB//to-move: Player 2/S":                                   "doubt@4",
		"S/M/{whose?}/S":                                                     "doubt@3",
		"S/M/R/note: x//title: b/S":                                          "doubt@4",
		"S/M/title: b/S/M/title: c/S/M/R/S":                                  "doubt@3 doubt@6 /0",
		"extra-move: on//stars:/A 0 0/B 8 0/C 8 8/note: x//extra-move: on/S": "doubt@7",

		"S/M/R//title: b//S":        "/1 b/0",
		"S/M/R/\ufefftitle: b//S":   "/1 b/0",
		"S/M/title: a/S/title: b/M": "a/1 b/1",
		"title: a/S/M/title: b/R/S": "a/1 b/0",
		"S/drawn: AB/to-move: 2//S/drawn: BC/to-move: 1//S/to-move: 2": "/0 /0 /0",

		"S/moves: AZ/R/S/M":                "bad@2 /1",
		"S/M/===/nonsense/===/S":           "/1 bad@4 /0",
		"no: way/===/S":                    "bad@1 /0",
		"S/M/R/colour: red/S/M/R/S":        "/1 bad@4 /0",
		"S/M/R/stras:/A 0 0/M/R/S":         "/1 bad@4 /0",
		"title: a/S/M/R/title: b/M/R/S":    "a/1 bad@6 /0",
		"S/M/R/BC/S":                       "bad@4 /0",
		"S/M/R/result: draw/S":             "bad@4 /0",
		"title: a/S/M/title: again/BC/R/S": "bad@4 /0",
		"M/S/===/S":                        "bad@1 /0",
	} {
		if got := outline(strings.NewReader(expand.Replace(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWrittenFilesCanBeJoined(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records := rapid.SliceOfN(rapid.Custom(anyRecord), 1, 5).Draw(t, "records")
		var all strings.Builder
		var firstLines []int
		for _, record := range records {
			all.WriteString(rapid.SampledFrom([]string{"", "", "", "\n", "===\n"}).Draw(t, "between"))
			firstLines = append(firstLines, strings.Count(all.String(), "\n")+1)
			all.WriteString(rapid.SampledFrom([]string{"", "", "\ufeff"}).Draw(t, "mark") + mustWrite(t, record))
		}
		i := 0
		for entry, err := range replay.ReadAll(strings.NewReader(all.String())) {
			if err != nil || i == len(records) || entry.Source.FirstLine() != firstLines[i] {
				t.Fatalf("record %d starts on line %d: %v, in:\n%s", i+1, entry.Source.FirstLine(), err, &all)
			}
			mustEqual(t, records[i], entry.Record)
			i++
		}
		if i != len(records) {
			t.Fatalf("read %d of %d records, in:\n%s", i, len(records), &all)
		}
	})
}

// handWritten returns a record with some keys in any order, all above any result.
func handWritten(r *rand.Rand) string {
	pick := func(texts ...string) string { return texts[r.IntN(len(texts))] }
	rows := []string{pick("stars: A(0,0) B(8,0) C(8,8) D(0,8) E(3,5)", "stars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\nE 3 5")}
	for _, row := range []string{
		pick("title: a", "title: b"), "date: today", pick("note: x", "{so it goes}"), pick("extra-move: on", "extra-move: off"),
		"players: 2", "lowest-wins: on", "variant: area", pick("player 1: Ann", "player 1: Ab"), pick("player 2: bo", "player 2: ed"),
		pick("drawn: C-D", "drawn:\nC-D"), "scores: 1:0", "to-move: Player 2",
		pick("moves: AB", "moves:\n1. A-B\n2. B-C", "moves:\nPlayer 1: A-B", "moves:\nPlayer 1: AB"),
	} {
		if r.IntN(4) == 0 || strings.HasPrefix(row, "moves") && r.IntN(2) == 0 {
			rows = append(rows, row)
		}
	}
	r.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return strings.Join(append(rows, pick("", "", "result: unfinished\n")), pick("\n", "\n", "\n\n"))
}

func TestAJoinedRecordIsItselfOrAnError(t *testing.T) {
	r, tries := rand.New(rand.NewPCG(1, 2)), 20_000
	if testing.Short() {
		tries = 1000
	}
	read, doubted := 0, 0
	for range tries {
		var all string
		alone := map[int]*replay.Record{} // by its first line
		for n := 2 + r.IntN(3); len(alone) < n; {
			text := handWritten(r)
			if record, err := replay.Parse(strings.NewReader(text)); err == nil {
				all += []string{"", "\n"}[r.IntN(2)]
				alone[strings.Count(all, "\n")+1] = record
				all += text
			}
		}
		failed := false
		for entry, err := range replay.ReadAll(strings.NewReader(all)) {
			line := entry.Source.FirstLine()
			switch {
			case err != nil && strings.Contains(err.Error(), `add a row "==="`):
				failed = true
				doubted++
			case err != nil || !reflect.DeepEqual(alone[line], entry.Record):
				t.Fatalf("the record on line %d is misread: %v, in:\n%s", line, err, all)
			default:
				delete(alone, line)
				read++
			}
		}
		if len(alone) > 0 && !failed {
			t.Fatalf("a record is lost, in:\n%s", all)
		}
	}
	t.Logf("%d read, %d doubts", read, doubted)
	if read < tries/2 || doubted == 0 {
		t.Error("the test is vacuous")
	}
}

func TestCollectionsInEveryEncoding(t *testing.T) {
	const bad = square + "moves: A–Z\n===\n"
	want := "Café #1/4 bad@18 Café #1/4 Café #1/4"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\u2028"} {
			text := encode(t, e, replace(clean+bad+clean+strings.TrimSpace(clean), "\n", end))
			if got := outline(iotest.OneByteReader(strings.NewReader(text))); got != want {
				t.Errorf("%s, line end %q: got %q", name, end, got)
			}
		}
		if got := outline(strings.NewReader(strings.Repeat(encode(t, e, clean), 2))); got != "Café #1/4 Café #1/4" {
			t.Errorf("two files in %s, joined: got %q", name, got)
		}
	}
}

func TestTheSizeLimitIsForEachRecord(t *testing.T) {
	largest := replace(clean, "#1\n", "#1\nnote: "+strings.Repeat("x", replay.MaxSize-len(clean)-len("note: \n"))+"\n")
	comments := strings.Repeat("#"+strings.Repeat(" ", 1<<16)+"\n", replay.MaxSize>>16)
	for name, c := range map[string]struct{ text, want string }{
		"exactly":       {largest + largest, "Café #1/4 Café #1/4"},
		"one byte more": {clean + " " + largest + clean, "Café #1/4 large@17 Café #1/4"},
		"long line":     {square + "moves: " + strings.Repeat("AB ", replay.MaxSize) + "\n===\n" + square + "x", "large@1 bad@5"},
		"many lines":    {clean + replace(clean, "moves:\n", "moves:\n"+comments) + clean, "Café #1/4 large@17 Café #1/4"},
		"long title":    {clean + replace(clean, "Café", strings.Repeat("x", replay.MaxSize)) + clean, "Café #1/4 large@17 Café #1/4"},
	} {
		if got := outline(strings.NewReader(c.text)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	for _, endless := range []string{"x", "#" + strings.Repeat(" ", 999) + "\n"} {
		for _, err := range replay.ParseAll(&repeated{text: endless, times: -1}) {
			if !errors.Is(err, replay.ErrTooLarge) {
				t.Errorf("an endless reader: %v", err)
			}
			break
		}
	}
}

func TestAReadersErrorIsNotTheEnd(t *testing.T) {
	for _, cause := range []error{io.ErrUnexpectedEOF, fmt.Errorf("wrapped: %w", io.EOF)} {
		for _, cut := range []int{0, 3, len(clean) - 1, len(clean)} {
			r := io.MultiReader(strings.NewReader(clean+"===\n"+clean[:cut]), iotest.ErrReader(cause))
			if got, want := outline(r), "Café #1/4 replay: "+cause.Error(); got != want {
				t.Errorf("after %d bytes: got %q, want %q", cut, got, want)
			}
		}
	}
	if got := outline(iotest.TimeoutReader(strings.NewReader(clean))); got != "replay: timeout" {
		t.Errorf("an error that comes only once: got %q", got)
	}
	if got := outline(nil); got != "replay: the reader is nil" {
		t.Errorf("a nil reader: got %q", got)
	}
}

// waiting stands for a stream with nothing more to give yet.
type waiting struct{ t *testing.T }

func (w waiting) Read([]byte) (int, error) {
	w.t.Error("the stream is read past the end of the record")
	return 0, io.EOF
}

func TestRecordsAreDeliveredAsTheyArrive(t *testing.T) {
	for _, text := range []string{
		square + "===\n", square + "===\r", square + "result: draw\n" + square, clean + "title: next\n",
		encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), square+"===\n"),
	} {
		for _, err := range replay.ParseAll(io.MultiReader(strings.NewReader(text), waiting{t})) {
			if err != nil {
				t.Errorf("%q: %v", text, err)
			}
			break
		}
	}
}

// repeated reads as a text so many times over, or for ever if that is negative.
type repeated struct {
	text      string
	times, at int
}

func (r *repeated) Read(p []byte) (int, error) {
	if r.times == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.at:])
	if r.at += n; r.at == len(r.text) {
		r.at, r.times = 0, r.times-1
	}
	return n, nil
}

// liveAfter reads so many copies of a game, and returns the bytes in use at the last.
func liveAfter(t failer, game string, games int) (live int64) {
	count := 0
	for _, err := range replay.ParseAll(&repeated{text: game, times: games}) {
		if count++; err != nil {
			t.Fatalf("game %d: %v", count, err)
		}
		if count == games {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live = int64(stats.HeapAlloc)
		}
	}
	if count != games {
		t.Fatalf("read %d of %d games", count, games)
	}
	return live
}

func TestNothingIsKeptOfEarlierRecords(t *testing.T) {
	if few, many := liveAfter(t, clean, 10), liveAfter(t, clean, 3000); many-few > 100_000 {
		t.Errorf("%d bytes are in use after 10 games, and %d after 3,000", few, many)
	}
}
