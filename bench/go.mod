module github.com/triangles/triangles/bench

go 1.26.0

require github.com/triangles/triangles v0.0.0

require (
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/triangles/triangles => ../
