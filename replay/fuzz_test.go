package replay_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// FuzzParse checks that any bytes are either refused with a line and a cause,
// or are a record that survives being written and can be run.
func FuzzParse(f *testing.F) {
	for _, text := range walkthroughTexts(f)[:5] {
		f.Add([]byte(text))
	}
	f.Add([]byte(row(30) + "ABC, AB AC\nP1 A-NO rejected: no such star 0-0\nresult: a draw"))
	f.Add([]byte("Game 1\n```\nplayers = 3\nnote: \"\\n\"\nstars: (0,0) (−1,5) (9223372036854775807,2)\nmoves: 1. ab 2. b c\n```"))
	f.Add([]byte(cleanStars + "moves:\n回合玩家连线结果比分\n本局的1条线\n1玩家 1A–B封闭一个三角形1 比 2\nABCD\n游戏结束:玩家2获胜,2比1。"))
	f.Add([]byte(cleanStars + "moves: AC\nBD rejected: crosses A-C\nAB rejected: passes through D"))
	f.Add([]byte(full))
	f.Add([]byte(full + "===\n" + clean + "\xff\xfes\x00"))
	f.Add([]byte("players: 3\nstars: 0.0 8e+0 (1,0) (0,1)\nmoves: A to B? {x}\n#2 BC\nP2 BC no, 0 points 0:0:0\nGame over: a draw between players 1 and 2, 1 to 1 to 0."))
	f.Fuzz(func(t *testing.T, data []byte) {
		for record, err := range replay.ParseAll(bytes.NewReader(data)) {
			if _, ok := errors.AsType[*replay.SyntaxError](err); ok == (record != nil) {
				t.Fatalf("ParseAll yields %v, %v", record, err)
			}
		}
		record, source, err := replay.Read(bytes.NewReader(data))
		if err != nil {
			if syntax, ok := errors.AsType[*replay.SyntaxError](err); !ok || syntax.Line < 1 || syntax.Line > len(data)+1 {
				t.Fatalf("not a syntax error with a line: %v", err)
			}
			mustBeFitToPrint(t, err.Error())
			return
		}
		mustEqual(t, record, mustParse(t, mustWrite(t, record)))
		if hasUTF8Texts(record) {
			mustSurviveJSON(t, record)
		}
		if played, err := replay.Run(record); played == nil && source.RulesLine() == 0 {
			t.Fatalf("there is no line for %v", err)
		} else if played != nil && err != nil {
			for _, d := range mustReport(t, err).Differences {
				if source.Line(d.Step) == 0 {
					t.Fatalf("there is no line for %v", d)
				}
			}
			for line := range strings.SplitSeq(err.Error(), "\n") {
				mustBeFitToPrint(t, line)
			}
		}
	})
}

// FuzzRun spends its bytes on games rather than on text. Run must agree with a
// check of the same record, and the game that it plays with a second engine.
func FuzzRun(f *testing.F) {
	f.Add([]byte{0x00, 0x30, 0x33, 0x03}, []byte{0x01, 0x12, 0x23, 0x30, 0x02, 0x93}, uint8(0), true)
	f.Add([]byte{0x00, 0x11, 0x22, 0xf8, 0x7f}, []byte{0x82, 0x01, 0x13, 0x03, 0x34, 0xc7}, uint8(60), false)
	f.Fuzz(func(t *testing.T, stars, lines []byte, shift uint8, extraMove bool) {
		record := &replay.Record{Rules: triangles.Rules{ExtraMove: extraMove}}
		for _, b := range stars[:min(len(stars), 8)] {
			record.Stars = append(record.Stars, triangles.Pt(int64(int8(b)>>4)<<(shift%61), int64(int8(b<<4)>>4)<<(shift%61)))
		}
		for _, b := range lines {
			step := replay.Step{Move: triangles.Move{A: triangles.Star(b >> 4 & 7), B: triangles.Star(b & 15)}}
			if b >= 0x80 {
				step.Outcome = &replay.Outcome{Rejected: true}
			}
			record.Steps = append(record.Steps, step)
		}
		r, err := replay.Run(record)
		if errors.Is(err, replay.ErrInvalidRecord) {
			return
		}
		if checked := replay.CheckEngine(engineWith(noFault), replay.Against(record)); (err == nil) != (checked == nil) {
			t.Fatalf("Run = %v, but CheckEngine = %v", err, checked)
		}
		played := replay.FromGame(r.At(len(r.Verdicts)))
		if err := replay.CheckEngine(engineWith(noFault), replay.Against(played)); err != nil || len(played.Steps) != r.Game.Len() {
			t.Fatalf("%v, in:\n%s", err, mustWrite(t, played))
		}
	})
}
