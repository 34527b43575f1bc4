module github.com/triangles/triangles/bench

go 1.26.0

require github.com/triangles/triangles v0.0.0

require (
	golang.org/x/exp v0.0.0-20220303212507-bbda1eaf7a17 // indirect
	golang.org/x/text v0.3.8 // indirect
)

replace github.com/triangles/triangles => ../
