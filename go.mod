module github.com/triangles/triangles

go 1.26.0

require (
	github.com/google/go-cmp v0.5.8
	golang.org/x/exp v0.0.0-20220303212507-bbda1eaf7a17
	golang.org/x/sys v0.1.0
	golang.org/x/term v0.1.0
	golang.org/x/text v0.3.8
	pgregory.net/rapid v1.2.0
)
