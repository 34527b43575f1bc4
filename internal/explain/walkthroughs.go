package explain

import "github.com/triangles/triangles/internal/phrase"

// Walkthrough introduces the one with an index, whose record has the English title.
func Walkthrough(index int, englishTitle string) (title, note phrase.Phrase) {
	introductions := []struct{ english, chineseTitle, chinese string }{
		{
			"The smallest game there is. With three stars only three lines can be drawn, and the point goes to whoever draws the last of them, no matter who drew the other two.",
			"第一个三角形",
			"这是最小的一局：三颗星星之间只能画三条线。不论前两条是谁画的，这一分都归画上最后一条边的人。",
		},
		{
			"Once the rim of the square is complete, one diagonal is the missing side of two triangles, and takes both. Player 2 tries the other diagonal, but lines may never cross.",
			"一条线，两个三角形",
			"正方形的四条边画完以后，一条对角线恰好是两个三角形共同缺少的那条边，一笔便得两分。玩家2想画另一条对角线，可是线与线不能交叉。",
		},
		{
			"Only an empty triangle counts. A-C completes the outline, but D lies within it, so nobody scores. The points are in the three smaller triangles that meet at D.",
			"三角形里有星星",
			"只有空的三角形才算数。A-C 补全了外框，但 D 被围在里面，所以谁也不得分。真正的分数藏在以 D 为公共顶点的三个小三角形里。",
		},
		{
			"B sits squarely between A and C, and a line may not run over a star. Trying costs nothing: Player 1 simply picks again. The board holds two triangles, and the players share them.",
			"挡路的星星与平局",
			"B 正好挡在 A 和 C 中间，而连线不能从星星上穿过。试错没有代价，玩家1重新选一条即可。棋盘上一共只有两个三角形，两人平分。",
		},
		{
			"Under the extra-move option, scoring keeps the pencil in your hand. Player 1 closes a triangle at step 3 and so draws step 4 as well. That line scores nothing, and the turn passes.",
			"再走一步",
			"采用“再走一步”规则时，得分的人不必交出画笔。玩家1在第3步得分，于是第4步仍由其来画；这一笔没有得分，才轮到对方。",
		},
		{
			"Eight stars, played to the end. Turns alternate strictly, so a triangle taken often leaves more for the other side: see steps 5 and 6, and again 15 and 16, where Player 1 takes one and Player 2 answers with two.",
			"完整对局：轮流连线",
			"八颗星星，一直下到终局。双方严格轮流，拿下一个三角形往往会给对手留下更多：请看第5、6步和第15、16步，玩家1刚得一分，玩家2随即连得两分。",
		},
		{
			"The same eight stars, now with the extra move, so triangles fall in runs and the other player wins. Step 3 earns neither a point nor another line, because D lies inside A-B-F.",
			"完整对局：得分后再走一步",
			"还是这八颗星星，但得分后可以接着画，于是三角形成串地被拿下，胜负也随之逆转。注意第3步：D 在 A-B-F 之内，所以既不得分，也不能再走。",
		},
	}
	text := introductions[index]
	return phrase.New(englishTitle, text.chineseTitle), phrase.New(text.english, text.chinese)
}

// Walkthroughs introduces the page that shows them all.
func Walkthroughs() (title, note phrase.Phrase) {
	return phrase.New("Triangles in seven games", "三角形游戏：七个示例"), phrase.New(
		"Two players take turns to join two stars with a straight line: Player 1 in orange-red, Player 2 in blue. "+
			"A line may not cross another or pass through a star. The last side of an empty triangle earns a point, "+
			"and when no more can be closed, the most points win.\n"+
			"The engine worked out every outcome and score below. The stars' places were reconstructed to fit the steps.",
		"两位玩家轮流用直线连接两颗星星，玩家1是橙红色，玩家2是蓝色。连线不能交叉，也不能穿过星星。"+
			"谁补上一个空三角形的最后一条边，谁就得一分；再也围不出三角形时，分高者胜。\n"+
			"下面每一步的结果和比分都由引擎算出。星星的位置是根据各步的结果反推出来的。")
}
