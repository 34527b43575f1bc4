package house

// own lists the rules that are written in Go. Add yours here, and every example
// program takes their name after -variant, and opens their records:
//
//	{
//		Sentence: "No line may end at star A.",
//		Rules: triangles.Rules{
//			Name:  "not-a",
//			Allow: func(_ *triangles.Board, m triangles.Move) bool { return m.A != 0 },
//		},
//	},
var own = list{}
