// A module of its own, so that the rest of bench builds without the git history.
module github.com/triangles/triangles/bench/release

go 1.26.0

require (
	github.com/triangles/triangles v0.0.0
	github.com/triangles/triangles/bench v0.0.0
	release1 v0.0.0
)

require (
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace (
	github.com/triangles/triangles => ../../
	github.com/triangles/triangles/bench => ../
	release1 => ./.release1 // written by ./export
)
