package web

import (
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
)

// ownBoard is the name of [Config.Board] among the layouts.
const ownBoard = "own"

func resume(r *request, record []byte) (*session.Session, error) {
	return session.OpenUpTo(r.server.maxStars, r.get("name", "record"), record, r.server.own)
}

func start(r *request, _ []byte) (*session.Session, error) {
	board, err := r.chosenBoard()
	if err != nil {
		return nil, err
	}
	extra, err := strconv.ParseBool(r.get("extra", "false"))
	if err != nil {
		return nil, r.invalid("extra", "true or false")
	}
	rules, err := r.chosenRules()
	if err != nil {
		return nil, err
	}
	rules.ExtraMove = rules.ExtraMove || extra
	game, err := triangles.NewGame(board, rules)
	return &session.Session{Game: game}, err
}

// startNearest is start for the menu. The page asks for that with its stored settings,
// before it knows which boards this server has.
func startNearest(r *request, body []byte) (*session.Session, error) {
	if stars, _ := strconv.Atoi(r.query.Get("stars")); stars > r.server.maxStars {
		r.query.Set("stars", strconv.Itoa(r.server.maxStars))
	}
	if r.query.Get("board") == ownBoard && r.server.board == nil {
		r.query.Del("board")
	}
	return start(r, body)
}

func (r *request) chosenBoard() (*triangles.Board, error) {
	layout, limit := r.query.Get("board"), r.server.maxStars
	if r.server.board != nil && (layout == ownBoard || layout == "" && !r.query.Has("stars")) {
		return r.server.board, nil
	}
	stars, err := strconv.Atoi(r.get("stars", strconv.Itoa(min(8, limit))))
	if err != nil {
		return nil, r.invalid("stars", "a number from 3 to "+strconv.Itoa(limit))
	}
	if stars > limit {
		return nil, phrase.Errorf("a board here has at most %d stars, not %d", "这里的棋盘最多只能有%d颗星星，而不是%d颗。", limit, stars)
	}
	// The grid or pyramid that comes nearest may be over the limit.
	for ; ; stars-- {
		board, err := session.Board(r.get("board", "scatter"), stars, r.seed)
		if err != nil || board.Len() <= limit {
			return board, err
		}
	}
}
