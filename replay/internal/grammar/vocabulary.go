package grammar

import (
	"strings"

	"github.com/triangles/triangles"
)

// A kind is the part that a token plays in the grammar.
type kind uint8

const (
	tokenEnd        kind = iota
	tokenOther           // a character that has no meaning in a record
	tokenWord            // letters that are not in the vocabulary: a star, or two
	tokenNumber          // a whole number, with its sign
	tokenFraction        // a number with a decimal point or an exponent
	tokenDash            // between two stars, or two scores
	tokenColon           // after a label, or between two scores
	tokenVersus          // between two scores
	tokenStep            // before a step's number
	tokenPlayer          // before a player's number
	tokenScore           // before the scores
	tokenColumn          // only ever heads a column
	tokenCloses          // before a count of triangles
	tokenCount           // a number as a word
	tokenTriangles       // after a count of triangles
	tokenNoTriangle      // a whole outcome
	tokenGains           // before a number of points, in Chinese
	tokenPoints          // after a number of points
	tokenRejected        // a whole outcome, which a reason may follow
	tokenReason          // why a line is rejected
	tokenWins            // after the winner
	tokenResigns         // after a player who gives up
	tokenTied            // after the players who draw, in Chinese
	tokenToMove          // before the player to move, in Chinese
	tokenDraw            // a whole result
	tokenUnfinished      // a whole result
)

// A term is one meaning, and the ways to spell it.
type term struct {
	kind      kind
	spellings []string // in lower case
	count     int      // of a tokenCount
	reason    error    // of a tokenReason
}

// vocabulary is every word of a step or a result. It is only ever read.
var vocabulary = []term{
	{kind: tokenStep, spellings: []string{"step", "turn", "move", "回合"}},
	{kind: tokenPlayer, spellings: []string{"player", "玩家"}},
	{kind: tokenScore, spellings: []string{"score", "scores", "比分"}},
	{kind: tokenColumn, spellings: []string{"line", "outcome", "result", "连线", "结果"}},
	{kind: tokenVersus, spellings: []string{"比"}},

	{kind: tokenCloses, spellings: []string{"closes", "closed", "封闭", "封闭了"}},
	{kind: tokenCount, count: 1, spellings: []string{"one", "一"}},
	{kind: tokenCount, count: 2, spellings: []string{"two", "两", "二"}},
	{kind: tokenTriangles, spellings: []string{"triangle", "triangles", "个三角形"}},
	{kind: tokenNoTriangle, spellings: []string{"no triangle", "no triangles", "no", "无三角形", "未形成三角形"}},
	{kind: tokenGains, spellings: []string{"得"}},
	{kind: tokenPoints, spellings: []string{"point", "points", "分"}},

	{kind: tokenRejected, spellings: []string{"rejected", "被拒绝"}},
	reasonTerm(triangles.ErrUnknownStar, "unknown star", "没有这颗星星"),
	reasonTerm(triangles.ErrSameStar, "same star", "both ends are the same star", "两端是同一颗星星"),
	reasonTerm(triangles.ErrAlreadyDrawn, "is already drawn", "这条线已经画过"),
	reasonTerm(triangles.ErrThroughStar, "passes through star", "passes through", "会经过一颗星星"),
	reasonTerm(triangles.ErrNotAllowed, "not allowed by the rules", "规则不允许这条线"),
	reasonTerm(triangles.ErrCrosses, "crosses a drawn line", "crosses", "会与已有的线相交"),
	reasonTerm(triangles.ErrGameOver, "game over", "游戏已经结束"),

	{kind: tokenWins, spellings: []string{"wins", "won", "获胜"}},
	{kind: tokenResigns, spellings: []string{"resigns", "resigned", "认输"}},
	{kind: tokenTied, spellings: []string{"并列第一"}},
	{kind: tokenToMove, spellings: []string{"轮到"}},
	{kind: tokenDraw, spellings: []string{"draw", "tie", "平局"}},
	{kind: tokenUnfinished, spellings: []string{"unfinished", "未结束", "对局未完"}},
}

// reasonTerm is spelled in the reason's own words, and in these other ways.
func reasonTerm(reason error, others ...string) term {
	return term{kind: tokenReason, reason: reason, spellings: append(others, triangles.ReasonWords(reason))}
}

type spelling struct {
	text string
	term *term
}

// byInitial has the vocabulary's spellings under their first bytes.
var byInitial = func() (index [256][]spelling) {
	for i := range vocabulary {
		for _, text := range vocabulary[i].spellings {
			index[text[0]] = append(index[text[0]], spelling{text, &vocabulary[i]})
		}
	}
	return index
}()

// longestTerm returns the term with the longest spelling that starts text,
// which is in lower case, and that spelling's length: 0 if there is none.
func longestTerm(text string) (found *term, length int) {
	for _, s := range byInitial[text[0]] {
		n := len(s.text)
		if n <= length || !strings.HasPrefix(text, s.text) {
			continue
		}
		if midWord := n < len(text) && isLetter(s.text[n-1]) && isLetter(text[n]); !midWord {
			found, length = s.term, n
		}
	}
	return found, length
}
