package replay_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// mustBeFitToPrint fails unless a line of error text is short and safe in a terminal.
func mustBeFitToPrint(t *testing.T, text string) {
	t.Helper()
	if utf8.RuneCountInString(text) > 400 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("the error is not fit to print: %.500q", text)
	}
}

func TestWrongRecordsAreRefusedWithLineAndCause(t *testing.T) {
	const (
		stars = "stars:\nA 0 0\nB 8 0\nC 8 8\n" // lines 1 to 4
		moves = stars + "D 0 8\nmoves:\n"       // lines 1 to 6
	)
	long := strings.Repeat("9", 100_000)
	for name, c := range map[string]struct {
		text  string
		line  int
		cause string
	}{
		"empty":               {"", 1, "no stars"},
		"header alone":        {"title: x\ndate: y\n", 2, "no stars"},
		"no stars":            {"title: x\nmoves:\nA-B", 2, "no stars"},
		"empty list of stars": {"\nstars:\nmoves:", 2, "no stars"},
		"two stars":           {"\nstars:\nA 0 0\nB 1 1\nmoves:", 2, "too few stars"},
		"1,001 stars":         {row(1001), 1002, "too many stars"},
		"binary":              {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", 2, "not text"},
		"bad UTF-8 after BOM": {"\ufefftitle: caf\xe9\n" + stars, 1, "UTF-8"},

		"unknown key":                   {"title: x\ncolour: red\n" + stars, 2, `unknown key "colour"`},
		"unknown key first":             {"extra-moves: on\n" + stars, 1, `unknown key "extra-moves"`},
		"unknown short key first":       {"by = me\n" + stars, 1, `"by`},
		"unknown key among the moves":   {moves + "A-B\nopening: x", 8, `unknown key "opening"`},
		"unknown key with a digit":      {"3 players: yes\n" + stars, 1, "3 players"},
		"rule without a colon":          {"Extra move on\n" + stars, 1, "extra-move: on"},
		"star in place of a heading":    {"D 0 8\n" + stars, 1, `expected "stars:"`},
		"point in place of a heading":   {"0,8\n" + stars, 1, `expected "stars:"`},
		"step in place of a heading":    {"1. Player 1 A-B, no triangle\n" + stars, 1, `expected "stars:"`},
		"key after a number":            {"1. rules: area\n" + stars, 1, "rules: area"},
		"key in colour codes":           {"\x1b[31mextra-move: on\x1b[0m\n" + stars, 1, `\x1b[31m`},
		"heading with the extra move":   {"\nWith extra moves\n" + stars, 2, "extra-move: on"},
		"heading with an extra turn":    {"Extra turn on\n" + stars, 1, "extra-move: on"},
		"Chinese heading with a rule":   {"开启“再走一步”选项\n" + stars, 1, "extra-move: on"},
		"heading with lowest wins":      {"Lowest score wins\n" + stars, 1, "lowest-wins: on"},
		"heading with players":          {"A game for three players\n" + stars, 1, "players: N"},
		"moves before stars":            {"moves: AB\n" + stars, 1, `before "moves:"`},
		"lines without moves":           {stars + "AB BC AC", 5, `"moves:"`},
		"second heading":                {"My game\nof Tuesday\n" + stars, 2, "of Tuesday"},
		"unknown value":                 {"extra-move: maybe\n" + stars, 1, `"maybe"`},
		"missing value":                 {"lowest-wins:\n" + stars, 1, `"on" or "off"`},
		"row between sections":          {stars + "result:\ndraw\nA-B", 7, `expected "moves:"`},
		"no players":                    {"players: 0\n" + stars, 1, "2 to 8"},
		"one player":                    {"players: 1\n" + stars, 1, "2 to 8"},
		"nine players":                  {"players: 9\n" + stars, 1, "2 to 8"},
		"repeated key":                  {"extra-move: on\nExtra move = yes\n" + stars, 2, "repeated from line 1"},
		"repeated moves":                {moves + "A-B\nmoves:\nB-C", 8, "repeated from line 6"},
		"second record":                 {moves + "A-B\n\n" + moves, 9, "second record"},
		"second record with a title":    {clean + "\ufeff" + clean, 17, "second record"},
		"second record in a new fence":  {"```\n" + stars + "```\n```\n" + stars + "```", 8, "second record"},
		"fence that holds more":         {moves + "``` A-B C-D ~", 7, "expected a line"},
		"fraction":                      {stars + "D 10.5 3", 5, `whole number, not "10.5"`},
		"fraction alone":                {stars + "10.5", 5, "whole number"},
		"fraction without a zero":       {stars + "D 3 .5", 5, "whole number"},
		"negative fraction":             {stars + "D 3 -.5", 5, "coordinate"},
		"decimal commas":                {stars + "1,5 2,5", 5, "two whole numbers"},
		"thousands":                     {stars + "D 1,000 2", 5, "two whole numbers"},
		"exponent":                      {stars + "D 1 1e3 4", 5, "two whole numbers"},
		"name that runs into a number":  {stars + "D1 2", 5, "two whole numbers"},
		"dash that may be a minus":      {stars + "D-1 2", 5, "coordinate"},
		"bullet that may be a minus":    {stars + "- 1,2", 5, "expected a star"},
		"one coordinate":                {stars + "D 1", 5, "expected a coordinate"},
		"three coordinates":             {stars + "D 1 2 3", 5, "two whole numbers"},
		"past int64":                    {stars + "D 9223372036854775808 0", 5, "int64"},
		"below int64":                   {stars + "D 0 -9223372036854775809", 5, "int64"},
		"huge number":                   {stars + "D 0 " + long, 5, "int64"},
		"repeated name":                 {stars + "b 1 1", 5, "name B is repeated from line 3"},
		"repeated point":                {stars + "D 8 0", 5, "same place as B on line 3"},
		"gap in the names":              {stars + "F 1 1\nE 2 2", 6, "a star E but no D"},
		"names that do not start at A":  {"stars:\nB 0 0\nC 1 0\nD 0 1", 2, "no A"},
		"unnamed among unordered stars": {"stars:\nB 0 0\nA 1 0\n0,1", 4, "ambiguous"},
		"move among the stars":          {stars + "A-B", 5, `lines go under "moves:"`},

		"unknown star":                 {moves + "A-B\nA-E", 8, "unknown star E"},
		"unknown star, joined":         {moves + "AE", 7, "not a line between two of the stars A to D"},
		"one end":                      {moves + "A-B C", 7, "lacks its other end"},
		"dangling dash":                {moves + "A-B C-", 7, "lacks its other end"},
		"path":                         {moves + "A-B-C", 7, `"-C"`},
		"triangle":                     {moves + "ABC", 7, "not a line"},
		"two lines run together":       {moves + "ABCD", 7, "put a space between lines"},
		"prose":                        {moves + "A-B what a move", 7, `"what"`},
		"struck out":                   {moves + "~~A-B~~", 7, "expected a line"},
		"no is not N-O":                {row(20) + "no", 23, "expected a line"},
		"joined, or one star":          {row(30) + "AB", 33, "ambiguous"},
		"joined in two ways":           {row(60) + "ABC", 63, "write A-BC or AB-C"},
		"joined and not in one row":    {row(30) + "BC AB AC", 33, "ambiguous"},
		"step skipped":                 {moves + "1. A-B\n3. B-C", 8, "step 2 is numbered 3"},
		"step repeated":                {moves + "1. A-B\n1. B-C", 8, "step 2 is numbered 1"},
		"huge step number":             {moves + long + ". A-B", 7, "out of range"},
		"stray number":                 {moves + "A-B 7", 7, `"7"`},
		"number alone":                 {moves + "1.", 7, "expected a step"},
		"player 0":                     {moves + "Player 0: A-B", 7, "no Player 0"},
		"player 9":                     {moves + "Player 9: A-B", 7, "no Player 9"},
		"one player, two lines":        {moves + "Player 1: A-B B-C", 7, `unexpected "B-C"`},
		"two lines, one score":         {moves + "A-B B-C (0:0)", 7, "row of its own"},
		"unknown outcome":              {moves + "1. A-B, splendid (0:0)", 7, "splendid"},
		"two outcomes":                 {moves + "A-B, no triangle, closes 1 triangle", 7, "unexpected"},
		"outcome cut short":            {moves + "A-B, closes 1", 7, `"triangle"`},
		"negative triangles":           {moves + "A-B, closes -1 triangles", 7, "negative"},
		"unknown reason":               {moves + "A-B, rejected: too long", 7, "too long"},
		"crosses a line not yet drawn": {moves + "B-D rejected: crosses A-C\nA-C", 7, "has not been drawn"},
		"crosses the wrong line":       {moves + "AB AC\nB-D rejected: crosses A-B", 8, "step 3 says that B-D crosses A-B, but it does not"},
		"crosses from nowhere":         {moves + "AC\nB-Z rejected: crosses A-C", 8, "does not"},
		"through the wrong star":       {moves + "B-D rejected: passes through A", 7, "passes through A, but it does not"},
		"through a missing star":       {moves + "B-Z rejected: passes through Y", 7, "does not"},
		"reason, not rejected":         {moves + "A-B, crosses a line", 7, "crosses a line"},
		"score cut short":              {moves + "1. A-B (1:", 7, "1:"},
		"fractional score":             {moves + "A-B (0.5:0)", 7, "whole number"},
		"nine scores":                  {moves + "A-B 0:0:0:0:0:0:0:0:0", 7, "at most 8"},
		"escape codes":                 {moves + "A-B \x1b[2J\x00" + strings.Repeat("\x07", 1000), 7, `\x1b`},
		"long line":                    {moves + strings.Repeat("x", 100_000), 7, "xxx"},

		"name of a third player":     {"player 3: Cy\n" + stars, 1, "the game has 2 players"},
		"name of a ninth player":     {"player 9: Cy\n" + stars, 1, "no Player 9"},
		"repeated name of a player":  {"player 1: Ann\nP1 = Bo\n" + stars, 2, "repeated from line 1"},
		"step that is no name":       {stars + "Player 1: AB", 5, `"moves:"`},
		"third player resigns":       {moves + "result: Player 3 resigns", 7, "the game has 2 players"},
		"unknown word":               {"variant: aera\n" + stars, 1, `the nearest is "area"`},
		"JSON":                       {"{\n \"Title\": \"x\"\n}", 2, "looks like JSON"},
		"variant against a switch":   {"extra-move: off\nvariant: extra-move\n" + stars, 2, `clashes with "extra-move:" on line 1`},
		"variant against players":    {"variant: players 3\n" + stars + "players: 4", 1, `clashes with "players:" on line 6`},
		"variant against lowest":     {"variant: lowest-wins\nlowest-wins: no\n" + stars, 1, `clashes with "lowest-wins:"`},
		"variant against rules":      {"rules: mine\nvariant: area\n" + stars, 2, `clashes with "rules:"`},
		"setup after the moves":      {moves + "AB\nscores: 1:0", 8, `before "moves:" on line 6`},
		"setup that crosses":         {stars + "D 0 8\ndrawn: AC\nAB\nDB\nBC", 8, "cannot draw B-D: crosses A-C"},
		"setup with a line twice":    {stars + "drawn: AB\nBA\nAB", 6, "cannot draw A-B: is already drawn"},
		"setup with an unknown star": {"drawn: A-Z\n" + stars, 1, "unknown star Z"},
		"setup with a player":        {stars + "drawn: P1 AB", 5, "expected a line"},
		"setup with three scores":    {stars + "scores: 1:0:0", 5, "the game has 2 players"},
		"setup with one score":       {stars + "scores: 1", 5, `wants a score such as "1:0"`},
		"third player to move":       {stars + "to-move: 3", 5, "Player 3 is to move, but the game has 2"},
		"nobody to move":             {stars + "to-move:", 5, `wants a player`},
		"text after a comment":       {moves + "1. A-B {x} no triangle", 7, `unexpected "no triangle"`},

		"unknown result":             {moves + "result: Player 1", 7, "the result must be"},
		"more after the result":      {moves + "result: draw or so", 7, "the result must be"},
		"missing result":             {moves + "result:\n\n", 7, `"result:" wants`},
		"step after the result":      {moves + "A-B\nresult: unfinished\nB-C", 9, "after the result on line 8"},
		"two results":                {moves + "游戏结束:平局!\nresult: unfinished", 8, `"draw" on line 7`},
		"over but unfinished":        {moves + "Game over: unfinished", 7, "the result must be"},
		"wrong final score":          {moves + "A-B (1:0)\n游戏结束:玩家1获胜,2比0。", 8, "after step 1 it is 1:0"},
		"caption with winner second": {moves + "A-B (1:2)\n游戏结束:玩家2获胜,1比2。", 8, "after step 1 it is 1:2"},
		"score without steps":        {moves + "result: unfinished 1:0", 7, "it is 0:0"},
		"list cut short":             {moves + "本局的16条线\n1. 玩家1:A–B", 7, "announces 16 lines, but its steps draw 1"},
	} {
		t.Run(name, func(t *testing.T) {
			record, err := replay.Parse(strings.NewReader(c.text))
			syntax, ok := errors.AsType[*replay.SyntaxError](err)
			if !ok || record != nil {
				t.Fatalf("Parse = %v, %v; want a syntax error", record, err)
			}
			if syntax.Line != c.line || !strings.Contains(syntax.Err.Error(), c.cause) {
				t.Errorf("got %v, want line %d and %q", err, c.line, c.cause)
			}
			mustBeFitToPrint(t, err.Error())
		})
	}
}

func TestSyntaxErrorMatchesTheEnginesCause(t *testing.T) {
	for text, want := range map[string]error{
		"title: x":                 triangles.ErrTooFewStars,
		row(2):                     triangles.ErrTooFewStars,
		row(1001):                  triangles.ErrTooManyStars,
		"stars: (0,0) (1,0) (0,0)": triangles.ErrDuplicateStar,
		"players: 9":               triangles.ErrInvalidRules,
		row(3) + "A-D":             triangles.ErrUnknownStar,
	} {
		if _, err := replay.Parse(strings.NewReader(text)); !errors.Is(err, want) || strings.Contains(err.Error(), "triangles:") {
			t.Errorf("got %v, want it to match %v", err, want)
		}
	}
}
